from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import trigger_client_event

from accounts import languages
from accounts.forms import SettingsForm
from accounts.limits import Limit, runs_in, spend
from accounts.models import Player
from accounts.signals import zone_changed
from accounts.visitors import browser_zone, guest_key, locked, player_of


@runs_in("pages")
@require_http_methods(["GET", "HEAD", "POST"])
def settings_page(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(player_of(request), request.POST if request.method == "POST" else None)
    if not form.is_valid():
        status = 400 if form.is_bound else 200
        return render(request, "accounts/settings.html", {"form": form}, status=status)
    if _is_anothers(request):
        return _not_saved(request)
    spend(request, Limit.CHANGES)
    player = save_settings(request, form.changes())
    if "HX-Request" in request.headers:
        stored = {"settings": SettingsForm(player).as_shown()}
        return trigger_client_event(HttpResponse(status=204), "settings:saved", stored)
    messages.success(request, _("Settings saved."))
    return redirect("settings")


@runs_in("pages")
@require_http_methods(["GET", "HEAD", "POST"])
def language_page(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(player_of(request), request.POST if request.method == "POST" else None)
    back = request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
        back = reverse("play")
    if not form.is_valid():
        context = {"form": form, "here": back}
        return render(
            request, "accounts/language.html", context, status=400 if form.errors else 200
        )
    if _is_anothers(request):
        return _not_saved(request)
    spend(request, Limit.CHANGES)
    save_settings(request, form.changes())
    return HttpResponseRedirect(back)


def _is_anothers(request: HttpRequest) -> bool:
    return request.POST.get("account", "") not in ("", str(request.user.pk))


def _not_saved(request: HttpRequest) -> HttpResponse:
    reason = _("That page was for an account that is no longer signed in here. Nothing changed.")
    return render(request, "error.html", {"title": _("Not saved"), "reason": reason}, status=409)


@require_safe
def simple_table(request: HttpRequest) -> HttpResponse:
    """A link that turns the simple table on, so that it can be sent to someone."""
    player = player_of(request)
    is_known = player.pk or guest_key(request) == player.guest_key
    if not is_known and "again" not in request.GET:
        # A link's preview keeps no cookie, and must store no player.
        return redirect(reverse("simple", query=request.GET.dict() | {"again": ""}))
    # The installed app opens here each time, also after its player has left the simple table.
    has_left = "installed" in request.GET and "simple" in player.chosen
    if request.method == "GET" and is_known and not has_left and not player.preferences.simple:
        spend(request, Limit.CHANGES)
        save_settings(request, {"simple": True})
    return redirect("play")


@transaction.atomic
def save_settings(request: HttpRequest, changes: dict[str, Any]) -> Player:
    player = locked(player_of(request))
    former = player.zone(browser_zone(request))
    player.listed = changes.pop("listed", player.listed)
    player.chosen |= changes
    player.seen_at = timezone.now()
    player.save()
    if "language" in changes:
        languages.follow(request, player)
    if "time_zone" in changes:
        zone = player.zone(browser_zone(request))
        zone_changed.send(Player, player=player, zone=zone, former=former)
    return player
