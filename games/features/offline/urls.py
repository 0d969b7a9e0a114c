from django.urls import path

from games.features.offline import service_worker, views

urlpatterns = [
    path("service-worker.js", service_worker.script, name="worker"),
    path("offline/", service_worker.table, name="offline"),
    path("offline/no-network/", service_worker.no_network, name="no_network"),
    path("offline/standing/", views.standing),
    path("offline/deals/", views.deals),
    path("offline/games/", views.games),
]
