from django.urls import path

from games.features.players import views

urlpatterns = [
    path("me/download/", views.download, name="download"),
    path("me/delete/", views.delete, name="delete"),
]
