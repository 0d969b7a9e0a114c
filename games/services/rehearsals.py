"""Cards that a player has played before. A win with them is not clean."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import QuerySet

from games.models import DailyResult, Game, Kind, Status
from games.models.game import SHUFFLED_KINDS

_FIELDS = ("pk", "deal__cards", "kind", "daily", "created_at", "ended_at", "rehearsed", "status")


def settle(games: QuerySet[Game], *, mend: bool = True) -> list[int]:
    """Mark these games of one person, whose player is locked. Says which were marked wrongly."""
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


def note(game: Game) -> None:
    """For a game that has just been stored."""
    if game.kind not in SHUFFLED_KINDS:
        settle(Game.objects.filter(player=game.player_id, deal__cards=game.deal.cards))
