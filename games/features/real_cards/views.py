"""Keeping the tally for games played with real cards."""

from itertools import count

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.limits import Limit, runs_in, spend, spend_on_storage
from accounts.visitors import player_of, saved, zone_of
from games.features.boards import record
from games.features.play.log import counted_size
from games.features.real_cards import matches
from games.features.real_cards.matches import MARKS

ENTRIES_A_PAGE = 10


@runs_in("pages")
@require_http_methods(["GET", "HEAD", "POST"])
def real_cards(request: HttpRequest) -> HttpResponse:
    notice, removed = "", request.GET.get("removed", "")
    if request.method == "POST":
        notice = _step(request)
        is_removal = request.POST.get("step") == "remove" and not notice
        removed = request.POST.get("undo", "") if is_removal else ""
    if request.headers.get("HX-Target") == "pack":
        return _show(request, "real_cards/tally.html", removed, notice)
    if request.method != "POST":
        return _show(request, "real_cards/page.html", removed)
    if notice:
        messages.warning(request, notice)
    query = {"page": request.GET.get("page", ""), "removed": removed}
    return redirect(reverse("real_cards", query={key: each for key, each in query.items() if each}))


def _step(request: HttpRequest) -> str:
    """Returns why nothing was changed, if there is anything to explain."""
    spend(request, Limit.CHANGES)
    player = player_of(request)
    step, match = request.POST.get("step", ""), request.POST.get("match", "")
    if step == "undo":
        is_back = matches.put_back(player, request.POST.get("undo", ""))
        return "" if is_back else _("That game can no longer be put back.")
    if step != "start" and step not in MARKS:
        return _("Nothing was changed. Please try again.")
    if step == "start":
        spend_on_storage(request, counted_size(0))
    match_id = int(match) if match.isdecimal() and len(match) < 19 else None
    if not matches.take_step(player, step, match_id, request.POST.get("was", "")):
        return _("That page was out of date, so nothing was changed. Here is your score now.")
    return ""


def _show(request: HttpRequest, template: str, removed: str, notice: str = "") -> HttpResponse:
    # A guest's first step has just given them a row.
    player = saved(player_of(request)) if request.method == "POST" else player_of(request)
    page = Paginator(matches.entries(player), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    numbers = count(page.paginator.count - page.start_index() + 1, -1)
    context = {
        "tally": record.real_cards(player),
        "match": matches.latest(player),
        "page": page,
        "entries": list(zip(numbers, page, map(matches.undo_token, page), strict=False)),
        "removed": removed,
        "notice": notice,
    }
    with timezone.override(zone_of(request)):
        return render(request, template, context)
