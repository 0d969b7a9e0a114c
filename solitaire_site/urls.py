from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from accounts import catalogue
from accounts.views import language_page, settings_page, simple_table
from solitaire_site import views

# The admin's own log-in form has no rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = "Solitaire admin"

handler400 = views.bad_request
handler500 = views.server_error

urlpatterns = [
    path("", include("games.urls")),
    path("", include("guide.urls")),
    path("settings/", settings_page, name="settings"),
    path("language/", language_page, name="language"),
    path("simple/", simple_table, name="simple"),
    path("words/<slug:language>.<slug:digest>.js", catalogue.script, name="catalogue"),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("health/", views.health, name="health"),
    path("robots.txt", views.robots),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", RedirectView.as_view(url="/static/img/icon-192.png", permanent=True)),
]
