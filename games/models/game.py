"""Deals, games and the log. The log is the truth; a game's snapshot can be rebuilt from it."""

import uuid
from datetime import datetime
from functools import cached_property
from typing import Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Player
from accounts.preferences import GRADES, VARIANTS
from games.engine import (
    DRAWS,
    RULES_VERSION,
    STOCK,
    Deck,
    Effect,
    Position,
    Rules,
    State,
    Stopwatch,
    UndoInfo,
    read_stored_cards,
    scoring,
    write_cards,
)
from games.models.owned import Owned
from games.models.ruled import BANK_RULES, STANDARD_RULES, Ruled, columns_of, rules_name
from games.solver import Grade


class Kind(models.TextChoices):
    WINNABLE = "winnable"
    RANDOM = "random"
    DAILY = "daily"
    PRACTICE = "practice"
    OFFLINE = "offline"
    """Played with every card in the browser, and stored once it has ended."""


class Status(models.TextChoices):
    OPEN = "open"
    WON = "won"
    LEFT = "left"
    VOID = "void"
    """A guest and their account played the same daily, and the other game is the one to count."""


SHUFFLED_KINDS = [Kind.WINNABLE, Kind.RANDOM]
COUNTED_KINDS = [*SHUFFLED_KINDS, Kind.DAILY]

DEALT = Q(kind__in=COUNTED_KINDS) & (
    Q(status=Status.LEFT)
    | (Q(status__in=[Status.OPEN, Status.WON]) & (Q(begun_at__isnull=False) | Q(asked=True)))
)
"""The games that count as dealt."""
UNJUDGED = Q(kind=Kind.RANDOM, status=Status.LEFT, verdict="")
"""The lost Random deals that the solver has yet to look at."""
ON_CLEAN_BOARD = Q(kind=Kind.WINNABLE, adopted=False) & STANDARD_RULES
IN_BANK = BANK_RULES & Q(cleared=False) & (DEALT | Q(kind=Kind.OFFLINE))


def is_by_hand(moves: int, elapsed_ms: int) -> bool:
    """A hand may make six moves a second for thirty moves, but keeps up no more than three."""
    return 6 * elapsed_ms >= 1000 * (moves + max(0, moves - 30))


_KIND_NAMES = {
    "random": pgettext_lazy("difficulty", "Random"),
    "daily": _("Daily deal"),
    "practice": _("Practice"),
    "offline": _("Offline"),
}


def level_name(kind: str, rules: Rules, grade: str) -> str:
    """What a player calls this kind of deal, as in "Hard" or "Random"."""
    name = GRADES.get(grade, "") if kind == Kind.WINNABLE else _KIND_NAMES[kind]
    if not rules.is_vegas:
        return str(name)
    return str(VARIANTS["vegas"]) if kind == Kind.RANDOM else f"{name} · {VARIANTS['vegas']}"


def title_of(kind: str, rules: Rules, grade: str = "") -> str:
    """With no grade, it names the Winnable deals of every grade."""
    level = level_name(kind, rules, grade)
    return level if kind == Kind.DAILY else " · ".join(filter(None, (level, rules_name(rules))))


class Deal(models.Model):
    cards = models.CharField(max_length=155)

    def __str__(self) -> str:
        return self.cards

    @classmethod
    def of(cls, deck: Deck) -> Self:
        return cls(cards=write_cards(deck))

    @cached_property
    def deck(self) -> Deck:
        return read_stored_cards(self.cards)


class Game(Ruled):
    key = models.UUIDField(unique=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    deal = models.ForeignKey(Deal, models.PROTECT)
    daily = models.ForeignKey("DailyDeal", models.PROTECT, null=True, blank=True, db_index=False)
    kind = models.CharField(max_length=8, choices=Kind)
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    created_at = models.DateTimeField(default=timezone.now)
    verdict = models.CharField(max_length=10, blank=True)
    """Whether a lost Random deal could have been won."""
    carried_hints = models.PositiveIntegerField(default=0)
    """Hints that its player took on the same daily, in a game that a merge made void."""
    grade = models.CharField(max_length=6, default=Grade.ANY.value)
    adopted = models.BooleanField(default=False)
    """It was dealt to a guest, who then signed in to an account that was already there."""
    rehearsed = models.BooleanField(default=False)
    """Its player had played the same cards in another game."""
    challenge = models.CharField(max_length=44, blank=True)
    """The result to beat, for a Practice game that was opened from a challenge link."""
    opening = models.TextField(blank=True)
    """The moves that a retry begins with. They stand for the first rows of its log."""
    cleared = models.BooleanField(default=False, db_default=False)
    """A Vegas game that ended before its player reset the bank."""

    # The snapshot, as of action number `seq`.
    status = models.CharField(max_length=4, choices=Status, default=Status.OPEN)
    seq = models.PositiveIntegerField(default=0)
    position = models.CharField(max_length=80)
    last_move = models.PositiveIntegerField(default=0)
    """The number of the action that Undo would take back, or 0."""
    last_undo = models.PositiveIntegerField(default=0)
    """The number of the undo that Redo would take back, or 0."""
    moves = models.PositiveIntegerField(default=0)
    """How many moves stand."""
    points = models.PositiveIntegerField(default=0)
    penalty = models.PositiveIntegerField(default=0)
    hints = models.PositiveIntegerField(default=0)
    asked = models.BooleanField(default=False)
    """Whether the log holds advice or a verdict."""
    unaided = models.BooleanField(default=True)
    """Whether the log holds no undo, restart or answer from the solver."""
    stock_seen = models.BooleanField(default=False)
    seen = models.BigIntegerField(default=0)
    """A bit for each card that a move has shown. It is only kept true while the game is open."""
    elapsed_ms = models.PositiveIntegerField(default=0)
    begun_at = models.DateTimeField(null=True, blank=True)
    acted_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    # The stopwatch. The next action writes its reading in the log, and starts it again.
    watch_at = models.DateTimeField(null=True, blank=True)
    watch_ms = models.PositiveIntegerField(default=0)
    paused = models.BooleanField(default=False)

    objects = Owned["Game"].as_manager()

    STOPWATCH = ("watch_at", "watch_ms", "paused")
    SNAPSHOT = (
        *("status", "seq", "position", "last_move", "moves", "points", "penalty", "hints"),
        *("asked", "stock_seen", "elapsed_ms", "begun_at", "acted_at", "ended_at"),
        *("unaided", "last_undo", "seen"),
    )

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=UNJUDGED, name="game_unjudged"),
            models.Index(fields=["player"], condition=Q(status=Status.OPEN), name="game_open"),
        ]
        constraints = [
            models.UniqueConstraint(
                name="one_game_a_date",
                fields=["player", "daily"],
                condition=Q(daily__isnull=False) & ~Q(status=Status.VOID),
            ),
            models.CheckConstraint(
                name="game_values_known",
                condition=Q(draw__in=DRAWS, kind__in=Kind.values, status__in=Status.values),
            ),
            models.CheckConstraint(
                name="only_dailies_have_dates",
                condition=Q(kind=Kind.DAILY, daily__isnull=False, draw=1)
                | (~Q(kind=Kind.DAILY) & Q(daily__isnull=True)),
            ),
            models.CheckConstraint(
                name="ended_unless_open",
                condition=Q(status=Status.OPEN, ended_at__isnull=True)
                | (~Q(status=Status.OPEN) & Q(ended_at__isnull=False)),
            ),
            models.CheckConstraint(name="undo_within_log", condition=Q(last_move__lte=F("seq"))),
        ]

    def __str__(self) -> str:
        return f"{self.title} {self.key}"

    @classmethod
    def of(cls, deal: Deal, rules: Rules, **fields: object) -> Self:
        """An unsaved game at its first position."""
        position = Position.dealt(deal.deck, rules).to_text()
        return cls(deal=deal, position=position, **columns_of(rules), **fields)

    @property
    def title(self) -> str:
        return title_of(self.kind, self.rules, self.grade)

    @property
    def level_name(self) -> str:
        return level_name(self.kind, self.rules, self.grade)

    @property
    def rules_name(self) -> str:
        return rules_name(self.rules)

    @property
    def start(self) -> Position:
        return Position.dealt(self.deal.deck, self.rules)

    @property
    def is_for_bank(self) -> bool:
        return self.rules.has_bank and self.kind != Kind.PRACTICE and not self.cleared

    @property
    def state(self) -> State:
        position = Position.from_text(self.position)
        return State(position, self.points, self.penalty, self.hints, self.stock_seen)

    @state.setter
    def state(self, state: State) -> None:
        position, self.points, self.penalty, self.hints, self.stock_seen = state
        self.position = position.to_text()

    def note_seen(self, position: Position, effect: Effect) -> None:
        """Remember the cards that a move has drawn or turned up, to reach this position."""
        drawn = position.waste[-effect.size :] if effect.source == STOCK else ()
        turned = position.places[effect.source][-1:] if effect.turned else ()
        for card in drawn + turned:
            self.seen |= 1 << card

    @property
    def is_open(self) -> bool:
        return self.status == Status.OPEN

    @property
    def is_won(self) -> bool:
        return self.status == Status.WON

    @property
    def is_dealt(self) -> bool:
        """Whether it has had a move, or an answer from the solver, or was thrown in."""
        return self.begun_at is not None or self.asked or self.status == Status.LEFT

    @property
    def is_clean(self) -> bool:
        """Never offline, where the hidden cards were in the player's hands."""
        return self.unaided and not self.rehearsed and self.kind != Kind.OFFLINE

    @property
    def is_timed_by_hand(self) -> bool:
        return is_by_hand(self.moves, self.elapsed_ms)

    @property
    def all_hints(self) -> int:
        return self.hints + self.carried_hints

    @property
    def seconds(self) -> int:
        return self.elapsed_ms // 1000

    @property
    def time_bonus(self) -> int:
        return scoring.time_bonus(self.seconds, self.rules) if self.is_won else 0

    @property
    def score(self) -> int:
        return scoring.score_of(self.points, self.penalty, self.rules) + self.time_bonus

    @property
    def clock_runs(self) -> bool:
        return self.is_open and self.begun_at is not None

    @property
    def stopwatch(self) -> Stopwatch:
        at = self.watch_at or self.acted_at or self.created_at
        return Stopwatch(at, self.watch_ms, self.paused)

    @stopwatch.setter
    def stopwatch(self, watch: Stopwatch) -> None:
        self.watch_at, self.watch_ms, self.paused = watch

    def gap_ms(self, now: datetime) -> int:
        """The time on the clock since the last action."""
        return self.stopwatch.reading(now) if self.clock_runs else 0


class Action(models.Model):
    """One line of a game's log. A database trigger refuses to change it."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    at = models.DateTimeField()
    """When it reached the server."""
    seq = models.PositiveIntegerField()
    below = models.PositiveIntegerField(default=0)
    """For a move or restart, the game's `last_move` before it. For an undo, its `last_undo`."""
    points_before = models.PositiveIntegerField(default=0)
    detail = models.PositiveIntegerField(default=0)
    """A move's effect, the number of what an undo took back, or a note's position's fingerprint."""
    word = models.CharField(max_length=7)
    gap_ms = models.PositiveIntegerField(null=True, blank=True)
    """What it added to the clock. Null if it was made under version 1 of the rules."""
    automatic = models.BooleanField(null=True, blank=True)
    """The page made this move along with the one before, and takes the two back together."""

    def __str__(self) -> str:
        return f"{self.seq} {self.word}"

    @property
    def step(self) -> UndoInfo:
        return UndoInfo(Effect.from_number(self.detail), self.points_before)
