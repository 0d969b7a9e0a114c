from django.urls import include, path

from accounts.pages import name

urlpatterns = [
    path("name/", name.change, name="account_name"),
    path("", include("allauth.urls")),
]
