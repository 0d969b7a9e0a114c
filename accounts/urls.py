from django.urls import include, path, re_path
from django.views.generic import RedirectView

from accounts.pages import address, login, name, password

# Ours come first, at the addresses that allauth's names lead to.
urlpatterns = [
    path("signup/", login.Signup.as_view(), name="account_signup"),
    path("login/", login.Login.as_view(), name="account_login"),
    path("name/", name.change, name="account_name"),
    path("email/", address.change),
    re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", address.confirm),
    path("password/change/", password.Change.as_view()),
    path("password/reset/", password.AskForReset.as_view()),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$", password.Reset.as_view()
    ),
    # Steps of allauth's that this site never takes.
    re_path(
        r"^(?:confirm-email|password/set|password/reset/key/done|(?:reauthenticate|login/code).*)/$",
        RedirectView.as_view(pattern_name="settings"),
    ),
    path("", include("allauth.urls")),
]
