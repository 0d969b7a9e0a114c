"""The guide's pages, and its lesson on the real table."""

import json
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.visitors import player_of
from games.engine import Rules, effects_along, scoring
from games.features.daily.record import Day, Mark
from games.features.play import offers
from games.features.table.markup import effect_for_page
from games.features.table.views import table_page
from games.models import Tally
from guide.pages import PAGES, Page
from guide.scenes import game

EXAMPLE_WEEK = [
    Day(date.fromisocalendar(2026, 1, day), Mark.LATE if day == 4 else Mark.CROWN)
    for day in range(1, 6)
]


@require_safe
def show(request: HttpRequest, page: Page) -> HttpResponse:
    later = PAGES[PAGES.index(page) + 1 :]
    context = {
        "pages": PAGES,
        "this_page": page,
        "next_page": later[0] if later else None,
        "scoring": scoring,
        "hint_points": -scoring.HINT_COST,
        "take_back_cost": -scoring.FROM_FOUNDATION,
        "example_tally": Tally(won=2, dealt=3),
        "example_week": EXAMPLE_WEEK,
        "example_bonus": scoring.time_bonus(5 * 60, Rules(1)),
    }
    return render(request, f"guide/{page.template}.html", context)


@require_safe
def lesson(request: HttpRequest) -> HttpResponse:
    """The guide's first game as Practice, with words for its first few moves."""
    first = game("first")
    words = [
        _("Move every card to the foundations: the four places at the top. Start with the A♣."),
        _("On the piles, a card goes on the next higher card of the other colour. Tap the 6♣."),
        _("That turned up a face-down card. You can also drag: move the 8♦ onto the 9♠."),
        _("Look for moves that turn up a card. Move the 2♥ onto the 3♠."),
        _("When you have no move, draw a card. Tap the stock: the face-down cards in the corner."),
        _("You can play the card that you drew. Move the 10♦ onto the J♠."),
    ]
    effects = map(effect_for_page, effects_along(first.after(0), first.moves))
    steps = json.dumps(list(zip(map(str, first.moves), words, effects, strict=False)))
    table = offers.practice_table(player_of(request), first.deal, Rules(first.draw))
    return table_page(request, table, lesson=steps)
