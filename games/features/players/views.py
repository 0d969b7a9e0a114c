"""Downloading and deleting all that the site holds about a player."""

from contextlib import suppress

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.views import redirect_to_login
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts import languages
from accounts.auth import proof
from accounts.limits import Limit, runs_in, spend
from accounts.models import User
from accounts.visitors import PlayerGone, forget_guest, leave_browser, player_of, tags_of
from games.features.players import erase, export
from games.features.players.forms import DeleteForm

DELETING_SECONDS = 3
"""After this the scheduler takes over."""


@runs_in("transfers")
@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    if request.user.is_anonymous and _expects_an_account(request):
        messages.info(request, _("You are not signed in. Sign in to download your data."))
        return redirect_to_login(reverse("settings"))
    if proof.is_owed(request):
        return proof.ask(request, reverse("settings"))
    spend(request, Limit.DOWNLOADS)
    headers = {"Content-Disposition": 'attachment; filename="solitaire.json"'}
    pieces = export.pieces(player_of(request))
    return StreamingHttpResponse(pieces, content_type="application/json", headers=headers)


def _expects_an_account(request: HttpRequest) -> bool:
    """Whether the request seems to be a member's, whose session has ended."""
    is_person = "text/html" in request.headers.get("Accept", "")
    had_session = settings.SESSION_COOKIE_NAME in request.COOKIES
    return "account" in request.GET or ((is_person or had_session) and not player_of(request).pk)


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    if proof.is_owed(request):
        return proof.ask(request, request.path)
    player = player_of(request)
    if player.pk and _made_for(request, player.user_id) != player.user_id:
        messages.warning(request, _("That page was for another player. Nothing was deleted."))
        return redirect("settings")
    form = DeleteForm(request, player.user, request.POST if request.method == "POST" else None)
    if not form.is_valid() and (player.pk or not form.is_bound):
        context = {"form": form, "of": signing.dumps(player.user_id)}
        return render(request, "players/delete.html", context)
    if not form.is_valid() and User.objects.filter(pk=_made_for(request, None) or 0).exists():
        messages.warning(request, _("Nothing was deleted, because you are no longer signed in."))
        return redirect_to_login(request.path)
    languages.follow(request, None)
    # A form that is sent twice finds nobody the second time.
    news = _("This browser now has no account and no games here.")
    if form.is_valid():
        tags = tags_of(player)
        with suppress(PlayerGone):
            news = (
                _("Everything of yours has been deleted.")
                if erase.delete_player(player, DELETING_SECONDS)
                else _(
                    "You are deleted from the site. We are still removing the last of your games."
                )
            )
        logout(request)
        forget_guest(request)
        leave_browser(request, tags)
    messages.success(request, news)
    return redirect("play")


def _made_for(request: HttpRequest, otherwise: int | None) -> int | None:
    """The id of the member whom the posted form was shown to, or None for a guest."""
    with suppress(signing.BadSignature):
        return signing.loads(request.POST.get("of", ""))  # type: ignore[no-any-return]
    return otherwise
