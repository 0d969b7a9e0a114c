from django.urls import path

from games.features.table import daily_views, protocol, views, won_views

urlpatterns = [
    path("games/<uuid:key>/moves/", protocol.moves, name="moves"),
    path("games/<uuid:key>/table/", protocol.table, name="table"),
    path("games/<uuid:key>/hint/", protocol.hint, name="hint"),
    path("games/<uuid:key>/new-deal/", protocol.new_deal, name="new_deal"),
    path("games/<uuid:key>/par/", won_views.par, name="par"),
    path("games/<uuid:key>/", views.one_game, name="game"),
    path("", views.home, name="play"),
    path("grade/", won_views.move_up, name="move_up"),
    path("practice/", views.practice, name="practice"),
    path("deal/<rules:rules>/<str:letters>/", views.shared_deal, name="shared_deal"),
    # Whatever is left of a link that was cut short gets the page that says so.
    path("challenge/", views.challenge),
    path("challenge/<path:token>", views.challenge, name="challenge"),
    path("daily/", daily_views.daily, name="daily"),
    path("daily/<day:day>/", daily_views.daily, name="daily_date"),
]
