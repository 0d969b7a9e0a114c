from django.urls import path

from games.features.boards import views

urlpatterns = [
    path("board/", views.board, name="board"),
    path("board/clean/", views.clean_board, name="board_clean"),
    path("me/", views.own_page, name="me"),
    path("me/bank/reset/", views.reset_bank, name="reset_bank"),
]
