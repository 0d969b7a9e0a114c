"""Which exercise comes next."""

from collections import Counter
from random import Random

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.features.boards.habits import habit_of
from games.features.training import bank
from games.features.training.tries import rating_of
from games.judge import Theme
from games.models import Mistake, Puzzle, PuzzleTry
from games.puzzles.ratings import EASIER_BY

_NEAREST = 25
_RECENT_TRIES = 40


def next_exercise(player: Player, theme: str = "") -> Mistake | Puzzle:
    """A failed drill that is due, or with a `theme` a new one, comes before a puzzle."""
    drills = Mistake.objects.drills_for(player)
    if theme == Theme.LOOK:
        # A puzzle shows the whole stock, so none can teach looking. These show why it pays.
        theme = Theme.PILES_FIRST
    if theme:
        return drills.filter(theme=theme, tried_at=None).last() or next_puzzle(player, theme)
    return drills.filter(due_at__lte=timezone.now()).first() or next_puzzle(player)


def next_puzzle(player: Player, theme: str = "") -> Puzzle:
    """One that the player should solve about seven times in ten, and likelier of a weak theme."""
    bank.load_shipped()
    tries = PuzzleTry.objects.owned_by(player)
    untried = Puzzle.objects.exclude(pk__in=tries.values("puzzle"))
    own_draw = untried.filter(draw=player.preferences.draw)
    groups = (own_draw.filter(theme=theme), untried.filter(theme=theme)) if theme else ()
    target = rating_of(player).value - EASIER_BY
    for group in (*groups, own_draw, untried, Puzzle.objects.all()):
        if near := _nearest(group, target):
            break

    recent = list(tries.reverse().values_list("puzzle__theme", "solved")[:_RECENT_TRIES])
    tried = Counter(each for each, _ in recent)
    failed = Counter(each for each, solved in recent if not solved)
    habit = habit_of(player).theme
    weights = [
        (failed[each.theme] + 1) / (tried[each.theme] + 3) * (1 + (each.theme == habit))
        for each in near
    ]
    # Seeded, so that another tab shows the same one.
    source = Random(f"{player.seed} {tries.count()}" if untried.exists() else None)
    return source.choices(near, weights)[0]


def _nearest(puzzles: QuerySet[Puzzle], rating: float) -> list[Puzzle]:
    below = puzzles.filter(rating__lt=rating).order_by("-rating", "key")[:_NEAREST]
    above = puzzles.filter(rating__gte=rating).order_by("rating", "key")[:_NEAREST]
    return sorted([*below, *above], key=lambda each: abs(each.rating - rating))[:_NEAREST]
