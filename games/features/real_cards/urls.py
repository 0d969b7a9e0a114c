from django.urls import path

from games.features.real_cards import coach_views, views

urlpatterns = [
    path("real-pack/", views.real_cards, name="real_cards"),
    path("real-pack/coach/", coach_views.coach_page, name="real_coach"),
    path("real-pack/coach/advice/", coach_views.advice, name="real_advice"),
    path("real-pack/coach/result/", coach_views.result, name="real_result"),
]
