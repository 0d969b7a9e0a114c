"""Marks a game as `rehearsed` if its player has had the same cards before. It is then not clean."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import QuerySet

from games.models import DailyResult, Game, Kind, Status
from games.models.game import SHUFFLED_KINDS

_FIELDS = ("pk", "deal__cards", "kind", "daily", "created_at", "ended_at", "rehearsed", "status")


def mark_repeats(games: QuerySet[Game], *, mend: bool = True) -> list[int]:
    """Correct the mark on one locked player's games. Returns the ids of those that were wrong."""
    wrong = dict(_misjudged(games))
    if mend and wrong:
        held = Game.objects.select_for_update().filter(pk__in=list(wrong)).order_by("pk")
        for game in held:
            game.rehearsed = wrong[game.pk]
            game.save(update_fields=["rehearsed"])
            DailyResult.objects.filter(game=game, won=True).update(tier=DailyResult.tier_of(game))
    return list(wrong)


def _misjudged(games: QuerySet[Game]) -> Iterator[tuple[int, bool]]:
    by_cards = defaultdict(list)
    for row in games.values_list(*_FIELDS, named=True):
        by_cards[row.deal__cards].append(row)
    for same in by_cards.values():
        for game in same:
            if game.status == Status.VOID:
                continue  # It counts for nothing, and the merge has given it an end.
            # A shuffled deal is new to everyone, and its cards are secret until it ends.
            is_rehearsed = game.kind not in SHUFFLED_KINDS and any(
                other.pk != game.pk
                and (Kind.PRACTICE in (game.kind, other.kind) or other.daily == game.daily)
                and (other.pk < game.pk or not game.ended_at or other.created_at < game.ended_at)
                for other in same
            )
            if is_rehearsed != game.rehearsed:
                yield game.pk, is_rehearsed


def mark_new_game(game: Game) -> None:
    """Mark a game that has just been stored, and any others with its cards."""
    if game.kind not in SHUFFLED_KINDS:
        mark_repeats(Game.objects.filter(player=game.player_id, deal__cards=game.deal.cards))
