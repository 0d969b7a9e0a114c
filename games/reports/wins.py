"""What a win means: against the player's other games, the day's winners, or a challenger."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, F, Q
from django.db.models.functions import Least

from accounts.models import Player
from games.challenges import Result
from games.engine import DRAW, RATED, Deal, Grade, Move, Play, Verb, write_cards
from games.models import DailyResult, Game, Status, Tally, Tier
from games.reports.record import Ending, Figures

INVITED_AT = range(3, 6)
"""The wins at a grade whose panel offers the next. After those it is left to Options."""
BARS, BAR_SECONDS = 15, 60
SQUARES = 10


def result_of(game: Game) -> Result:
    """Its moves are the player's own that stood, without any that Finish made."""
    return Result(
        game.key.bytes,
        game.draw,
        game.seconds,
        game.moves,
        game.score,
        game.all_hints,
        game.is_clean,
        game.rehearsed,
        game.is_timed_by_hand,
    )


class Context(NamedTuple):
    run: int
    best_time: bool
    best_score: bool
    wins_at_grade: int


def context_of(game: Game) -> Context:
    """As the win stood when it was made. A rated deal's bests go by its grade."""
    games = Game.objects.filter(
        Q(ended_at__lt=game.ended_at) | Q(ended_at=game.ended_at, pk__lt=game.pk),
        player=game.player_id,
        kind=game.kind,
        draw=game.draw,
        status__in=(Status.WON, Status.LEFT),
    )
    every, alike, wins = Figures(Tally()), Figures(Tally()), 1
    for grade, *row in games.order_by("ended_at", "pk").values_list("grade", *Ending.COLUMNS):
        every.add(ending := Ending.of(row))
        if game.grade in (grade, Grade.ANY):
            alike.add(ending)
            wins += ending.status == Status.WON
    counts = game.is_timed_by_hand and wins > 1
    return Context(
        every.run + 1,
        counts and game.seconds < (alike.best_seconds or 0),
        counts and game.score > (alike.best_score or 0),
        wins,
    )


def invitation(game: Game, context: Context) -> Grade | None:
    """The next grade up, for a player who has won a few at theirs and never tried it."""
    if game.grade not in RATED[:-1] or context.wins_at_grade not in INVITED_AT:
        return None
    above = RATED[RATED.index(Grade(game.grade)) + 1]
    tried = Game.objects.filter(player=game.player_id, draw=game.draw, grade=above)
    return above if game.player.preferences.grade == game.grade and not tried.exists() else None


class Bar(NamedTuple):
    height: int
    """In hundredths of the tallest."""
    own: bool


class Field(NamedTuple):
    """The day's winning times, a minute to a bar. The last bar holds all the longer ones."""

    bars: list[Bar]
    others: int
    slower: int


def field_of(game: Game) -> Field | None:
    """Among everyone who won that daily, guests too. None if there is nothing to compare."""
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
    return Field(bars, others, sum(slower for *_, slower in groups))


def picture(plays: Sequence[Play]) -> str:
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
    result: Result
    name: str
    """Empty unless they are on the board."""
    is_self: bool


def earlier_win(player: Player, order: Deal, theirs: Result) -> Game | None:
    """The player's first win with a challenge's cards, unless they have taken the challenge up."""
    games = Game.objects.owned_by(player).filter(deal__cards=write_cards(order), draw=theirs.draw)
    if games.filter(Q(key=theirs.game) | Q(challenge=theirs.to_text())).exists():
        return None
    return games.filter(status=Status.WON).order_by("ended_at").first()


def rival_of(game: Game, player: Player) -> Rival | None:
    return rival_with(Result.from_text(game.challenge), player) if game.challenge else None


def rival_with(result: Result, player: Player) -> Rival:
    owner = Player.objects.filter(game__key=result.game).select_related("user").first()
    is_named = owner and owner.listed and owner.user and owner.user.is_active
    return Rival(result, str(owner) if is_named else "", bool(owner and owner.pk == player.pk))
