from django.urls import path

from games.features.review import solution_views, views

urlpatterns = [
    path("games/<uuid:key>/review/", views.review, name="review"),
    path("games/<uuid:key>/retry/", views.retry, name="retry"),
    path("deal/<rules:rules>/<str:letters>/solution/", solution_views.solution, name="solution"),
]
