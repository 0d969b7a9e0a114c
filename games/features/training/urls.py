from django.urls import path

from games.features.training import views

urlpatterns = [
    path("train/", views.train, name="train"),
    path("train/answer/", views.answer, name="train_answer"),
]
