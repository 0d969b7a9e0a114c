"""Stores tries: a puzzle's first is rated, and a drill that is failed comes back."""

from collections.abc import Iterator
from datetime import timedelta
from math import isclose

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import locked
from games.models import Mistake, Puzzle, PuzzleTry
from games.puzzles.ratings import NEW_PLAYER, Rating, after_try

COMES_BACK_AFTER = timedelta(days=3)
TRIES_TO_RATE_PUZZLES = 10
"""A newer player moves no puzzle's rating, since anyone can be a new guest again and again."""


def rating_of(player: Player) -> Rating:
    last = PuzzleTry.objects.owned_by(player).last()
    return Rating(last.rating, last.spread) if last else NEW_PLAYER


@transaction.atomic
def record_puzzle(player: Player, puzzle: Puzzle, line: str, *, solved: bool) -> PuzzleTry:
    """The player's first try, which is this one unless there was another."""
    player = locked(player)
    if first := PuzzleTry.objects.filter(player=player, puzzle=puzzle).first():
        return first
    row = Puzzle.objects.select_for_update(no_key=True).get(pk=puzzle.pk)
    before = Rating(row.rating, row.spread)
    own, (row.rating, row.spread) = after_try(rating_of(player), before, solved=solved)
    if line and PuzzleTry.objects.filter(player=player).count() >= TRIES_TO_RATE_PUZZLES:
        row.save(update_fields=["rating", "spread"])
    return PuzzleTry.objects.create(
        player=player,
        puzzle=row,
        line=line,
        solved=solved,
        puzzle_rating=before.value,
        puzzle_spread=before.spread,
        rating=own.value,
        spread=own.spread,
    )


def rating_before(first: PuzzleTry) -> float:
    earlier = Q(at__lt=first.at) | Q(at=first.at, pk__lt=first.pk)
    last = PuzzleTry.objects.filter(earlier, player=first.player_id).last()
    return last.rating if last else NEW_PLAYER.value


def record_drill(drill: Mistake, *, solved: bool) -> None:
    """A try soon after a failed one changes nothing, since the answer has just been shown."""
    now = timezone.now()
    counted = Mistake.objects.filter(Q(due_at=None) | Q(due_at__lte=now), pk=drill.pk)
    counted.update(tried_at=now, due_at=None if solved else now + COMES_BACK_AFTER)


def join_tries(guest: Player, account: Player) -> None:
    """Both are locked. Of two tries at one puzzle, the earlier stands."""
    both, tried = PuzzleTry.objects.filter(player__in=(guest, account)), set()
    for pk, puzzle in list(both.values_list("pk", "puzzle")):
        if puzzle in tried:
            both.filter(pk=pk).delete()
        tried.add(puzzle)
    both.filter(player=guest).update(player=account)
    rerate(account)


def rerate(player: Player, *, mend: bool = True) -> int:
    """Work a locked player's ratings out again from their tries. Returns how many were wrong."""
    wrong = list(_wrongly_rated(player))
    if mend:
        PuzzleTry.objects.bulk_update(wrong, ["rating", "spread"], batch_size=200)
    return len(wrong)


def _wrongly_rated(player: Player) -> Iterator[PuzzleTry]:
    own = NEW_PLAYER
    for each in PuzzleTry.objects.filter(player=player):
        own, _ = after_try(own, Rating(each.puzzle_rating, each.puzzle_spread), solved=each.solved)
        if not all(map(isclose, own, (each.rating, each.spread))):
            each.rating, each.spread = own
            yield each
