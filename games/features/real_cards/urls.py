from django.urls import path

from games.features.real_cards import views

urlpatterns = [
    path("real-pack/", views.real_cards, name="real_cards"),
]
