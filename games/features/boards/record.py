"""Reads a player's own figures, for /me/."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import BooleanField, Count, ExpressionWrapper, Q

from accounts.models import Player
from games.engine import Rules, Scoring, scoring
from games.models import Game, Kind, PackMatch, Status, Tally
from games.models.game import DEALT, SHUFFLED_KINDS, is_by_hand
from games.models.ruled import STANDARD_RULES, columns_of, rules_from
from games.solver import Verdict

SLOTS = (*((kind, draw) for kind in SHUFFLED_KINDS for draw in (1, 3)), (Kind.DAILY, 1))
RECENT_GAMES = 15

_IN_PLAY = ExpressionWrapper(Q(status=Status.OPEN, kind__in=SHUFFLED_KINDS), BooleanField())


def tallies(player: Player) -> list[Tally]:
    """A tally for every kind and draw that has a board, played or not."""
    kept = {
        (row.kind, row.draw): row for row in Tally.objects.owned_by(player).filter(STANDARD_RULES)
    }
    return [kept.get((kind, draw)) or Tally(kind=kind, draw=draw) for kind, draw in SLOTS]


def tally_for(game: Game, player_id: int | None) -> Tally:
    slot = {"kind": game.kind, **columns_of(game.rules)}
    return Tally.objects.filter(player=player_id or 0, **slot).first() or Tally(**slot)


def real_cards(player: Player) -> Tally:
    matches = PackMatch.objects.owned_by(player)
    return Tally(**matches.aggregate(dealt=Count("pk"), won=Count("pk", filter=Q(came_out=True))))


def offline(player: Player) -> Tally:
    """The tally of offline games. It is counted here and never stored, so no board shows it."""
    games = Game.objects.owned_by(player).filter(kind=Kind.OFFLINE, scoring=Scoring.STANDARD)
    return Tally(**games.aggregate(dealt=Count("pk"), won=Count("pk", filter=Q(status=Status.WON))))


class GameSummary(NamedTuple):
    """The columns of a game that its player's figures need."""

    kind: str
    draw: int
    status: str
    verdict: str
    elapsed_ms: int
    points: int
    penalty: int
    moves: int
    grade: str
    passes: int
    scoring: str

    @property
    def rules(self) -> Rules:
        return rules_from(self.draw, self.passes, self.scoring)


@dataclass
class Figures:
    tally: Tally
    best_seconds: int | None = None
    best_score: int | None = None
    run: int = 0
    best_run: int = 0
    winnable: int = 0
    undecided: int = 0
    in_play: int = 0
    ended: int = 0
    points: int = 0
    """Of the games that have ended."""

    @property
    def cards_home(self) -> float:
        """In Vegas, the mean for an ended deal."""
        return self.points / scoring.VEGAS_PER_CARD / max(1, self.ended)

    def add(self, game: GameSummary) -> None:
        seconds, rules = game.elapsed_ms // 1000, game.rules
        if game.status != Status.OPEN:
            self.ended, self.points = self.ended + 1, self.points + game.points
        if game.status == Status.WON or (game.status == Status.LEFT and rules.is_vegas):
            score = scoring.score_of(game.points, game.penalty, rules)
            score += scoring.time_bonus(seconds, rules)
            self.best_score = score if self.best_score is None else max(score, self.best_score)
        if game.status == Status.WON:
            is_quickest = self.best_seconds is None or seconds < self.best_seconds
            if is_quickest and is_by_hand(game.moves, game.elapsed_ms):
                self.best_seconds = seconds
            self.run += 1
            self.best_run = max(self.run, self.best_run)
            self.winnable += 1
        elif game.status == Status.LEFT:
            self.run = 0
            self.winnable += game.verdict == Verdict.WINNABLE
            self.undecided += game.verdict in ("", Verdict.UNKNOWN)
        else:
            self.in_play += 1


def summaries(player: Player) -> list[GameSummary]:
    games = Game.objects.owned_by(player).filter(DEALT).order_by("ended_at", "pk")
    return [GameSummary(*row) for row in games.values_list(*GameSummary._fields)]


def figures(player: Player, games: Sequence[GameSummary]) -> list[Figures]:
    """For each kind of game that has been played."""
    found = {(tally.kind, tally.rules): Figures(tally) for tally in tallies(player)}
    for tally in Tally.objects.owned_by(player).exclude(STANDARD_RULES).order_by("scoring", "pk"):
        found[tally.kind, tally.rules] = Figures(tally)
    for game in games:
        if figures := found.get((game.kind, game.rules)):
            figures.add(game)
    return [each for each in found.values() if each.tally.dealt]


def recent_games(player: Player, page: int) -> tuple[list[Game], bool]:
    """A page of games, and whether there are more. Counted games in play lead, then the latest."""
    games = Game.objects.owned_by(player).exclude(status=Status.VOID)
    first = (page - 1) * RECENT_GAMES
    found = list(
        games.order_by(_IN_PLAY.desc(), "-created_at", "-pk")[first : first + RECENT_GAMES + 1]
    )
    return found[:RECENT_GAMES], len(found) > RECENT_GAMES
