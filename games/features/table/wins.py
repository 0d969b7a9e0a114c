"""Compares a win with the player's other games, the day's winners or a challenger."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, F, Q
from django.db.models.functions import Least
from django.utils.translation import ngettext

from accounts.models import Player
from games.engine import DRAW, Deck, Move, Play, Verb, write_cards
from games.features.boards.record import Figures, GameSummary
from games.features.play.choice import Choice
from games.features.table.challenges import WinResult
from games.models import DailyResult, Game, Status, Tally, Tier
from games.models.ruled import columns_of
from games.solver import RATED, Grade
from games.templatetags.durations import clock

INVITED_AT = range(3, 6)
"""The wins at a grade whose panel offers the next. After those it is left to Options."""
BARS, BAR_SECONDS = 15, 60
SQUARES = 10


def result_of(game: Game) -> WinResult:
    """A win's figures. Its moves leave out any that were undone, or that Finish made."""
    return WinResult(
        game.key.bytes,
        game.rules,
        game.seconds,
        game.moves,
        game.score,
        game.all_hints,
        game.is_clean,
        game.rehearsed,
        game.is_timed_by_hand,
    )


def to_beat(result: WinResult) -> str:
    """The result as a dare."""
    if result.by_hand:
        text = ngettext(
            "Can you beat {time} and {count} move?",
            "Can you beat {time} and {count} moves?",
            result.moves,
        )
    else:
        text = ngettext("Can you beat {count} move?", "Can you beat {count} moves?", result.moves)
    return text.format(time=clock(result.seconds), count=result.moves)


class PersonalBests(NamedTuple):
    run: int
    best_time: bool
    best_score: bool
    wins_at_grade: int


def personal_bests(game: Game) -> PersonalBests:
    """Compare a win with the games before it. A rated deal's bests go by its grade."""
    games = Game.objects.filter(
        Q(ended_at__lt=game.ended_at) | Q(ended_at=game.ended_at, pk__lt=game.pk),
        player=game.player_id,
        kind=game.kind,
        **columns_of(game.rules),
        status__in=(Status.WON, Status.LEFT),
    )
    every, alike, wins = Figures(Tally()), Figures(Tally()), 1
    for row in games.order_by("ended_at", "pk").values_list(*GameSummary._fields):
        every.add(summary := GameSummary(*row))
        if game.grade in (summary.grade, Grade.ANY):
            alike.add(summary)
            wins += summary.status == Status.WON
    counts = game.is_timed_by_hand and wins > 1
    return PersonalBests(
        every.run + 1,
        counts and game.seconds < (alike.best_seconds or 0),
        counts and game.score > (alike.best_score or 0),
        wins,
    )


def next_grade(game: Game, context: PersonalBests) -> Grade | None:
    """The next grade up, for a player who has won a few at theirs and never tried it."""
    if game.grade not in RATED[:-1] or context.wins_at_grade not in INVITED_AT:
        return None
    above = RATED[RATED.index(Grade(game.grade)) + 1]
    tried = Game.objects.filter(player=game.player_id, grade=above, **columns_of(game.rules))
    preferences = game.player.preferences
    is_chosen = (
        preferences.grade == game.grade
        and preferences.variant == Choice(game.kind, game.rules).variant
    )
    return above if is_chosen and not tried.exists() else None


class Bar(NamedTuple):
    height: int
    """In hundredths of the tallest."""
    own: bool


class WinningTimes(NamedTuple):
    """The day's winning times, a minute to a bar. The last bar holds all the longer ones."""

    bars: list[Bar]
    others: int
    slower: int


def winning_times(game: Game) -> WinningTimes | None:
    """The times of all who won that daily, guests too. None if there is nothing to compare."""
    if not game.is_timed_by_hand:
        return None
    wins = DailyResult.objects.filter(daily=game.daily_id, won=True, tier__lt=Tier.TOO_QUICK)
    groups = wins.values_list(Least(F("seconds") / BAR_SECONDS, BARS - 1)).annotate(
        all=Count("pk"), slower=Count("pk", filter=Q(seconds__gt=game.seconds))
    )
    counts = {bar: count for bar, count, _ in groups}
    if (others := sum(counts.values()) - 1) < 1:
        return None
    own, most = min(game.seconds // BAR_SECONDS, BARS - 1), max(counts.values())
    bars = [Bar(-(-100 * counts.get(bar, 0) // most), bar == own) for bar in range(BARS)]
    return WinningTimes(bars, others, sum(slower for *_, slower in groups))


def share_squares(plays: Sequence[Play]) -> str:
    """A square for each tenth of the game. It says nothing of any card."""
    size = len(plays)
    parts = (plays[size * at // SQUARES : size * (at + 1) // SQUARES] for at in range(SQUARES))
    return "".join(_square(part) for part in parts if part)


def _square(plays: Sequence[Play]) -> str:
    if Verb.RESTART in plays:
        return "🟥"
    if Verb.HINT in plays:
        return "🟦"
    if Verb.UNDO in plays:
        return "🟨"
    return "⬜" if 2 * plays.count(DRAW) > sum(isinstance(play, Move) for play in plays) else "🟩"


class Rival(NamedTuple):
    result: WinResult
    name: str
    """Empty unless they are on the board."""
    is_self: bool


def earlier_win(player: Player, deck: Deck, theirs: WinResult) -> Game | None:
    """The player's first win with a challenge's cards, unless they have taken the challenge up."""
    games = Game.objects.owned_by(player).filter(
        deal__cards=write_cards(deck), **columns_of(theirs.rules)
    )
    if games.filter(Q(key=theirs.game) | Q(challenge=theirs.to_text())).exists():
        return None
    return games.filter(status=Status.WON).order_by("ended_at").first()


def rival_of(game: Game, player: Player) -> Rival | None:
    return rival_with(WinResult.from_text(game.challenge), player) if game.challenge else None


def rival_with(result: WinResult, player: Player) -> Rival:
    owner = Player.objects.filter(game__key=result.game).select_related("user").first()
    is_named = owner and owner.listed and owner.user and owner.user.is_active
    return Rival(result, str(owner) if is_named else "", bool(owner and owner.pk == player.pk))
