from allauth.mfa.webauthn.views import list_webauthn
from django.urls import include, path, re_path
from django.views.generic import RedirectView, TemplateView

from accounts.auth import proof
from accounts.pages import address, login, name, passkeys, password, provider

_PASSKEY_PAGES = [
    ("", list_webauthn, "list"),
    ("add/", proof.required(passkeys.Add.as_view()), "add"),
    ("<int:pk>/name/", proof.required(passkeys.Rename.as_view()), "edit"),
    ("<int:pk>/remove/", proof.required(passkeys.Remove.as_view()), "remove"),
    ("login/", passkeys.Login.as_view(), "login"),
    ("reauthenticate/", passkeys.Reauthenticate.as_view(), "reauthenticate"),
]
_OIDC, _OURS = "oidc/provider/", {"provider_id": "provider"}

# Ours come first, under allauth's names or at the addresses that its names lead to.
urlpatterns = [
    path("signup/", login.Signup.as_view(), name="account_signup"),
    path("login/", login.Login.as_view(), name="account_login"),
    path("reauthenticate/", login.Reauthenticate.as_view()),
    path(
        "no-proof/",
        TemplateView.as_view(template_name="account/no_proof.html"),
        name="account_no_proof",
    ),
    path("name/", name.change, name="account_name"),
    path("email/", address.change),
    re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", address.confirm),
    path("password/change/", password.Change.as_view()),
    path("password/set/", password.Set.as_view()),
    path("password/reset/", password.AskForReset.as_view()),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$", password.Reset.as_view()
    ),
    *(
        path(f"passkeys/{route}", passkeys.where_they_work(view), name=f"mfa_{step}_webauthn")
        for route, view, step in _PASSKEY_PAGES
    ),
    path(f"{_OIDC}login/", provider.leave, _OURS, name="openid_connect_login"),
    path(f"{_OIDC}login/callback/", provider.come_back, _OURS, name="openid_connect_callback"),
    path(f"{_OIDC}signup/", provider.Signup.as_view(), name="socialaccount_signup"),
    path(
        f"{_OIDC}reauthenticate/",
        provider.Reauthenticate.as_view(),
        name="provider_proof",
    ),
    path(_OIDC, proof.required(provider.connection), name="socialaccount_connections"),
    # Steps of allauth's that this site never takes.
    re_path(
        r"^(?:confirm-email|password/reset/key/done|(?:reauthenticate|login)/code.*)/$",
        RedirectView.as_view(pattern_name="settings"),
    ),
    path("", include("allauth.account.urls")),
]
