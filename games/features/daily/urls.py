from django.urls import path

from games.features.daily import views

urlpatterns = [
    path("daily/calendar/", views.calendar, name="calendar"),
    path("daily/calendar/<month:month>/", views.calendar, name="calendar_month"),
]
