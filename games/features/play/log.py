"""Applies an action to a game. Live play and a rebuild from the log both use it."""

from collections.abc import Callable
from datetime import datetime
from functools import reduce

from games.engine import (
    AIDS,
    NOTES,
    ClockSignal,
    IllegalMove,
    Move,
    Play,
    Position,
    Stopwatch,
    Verb,
    carry_out,
    read_logged,
)
from games.engine.scoring import clock_ms
from games.features.play.history import MOST_ACTIONS, attempt_from, last_restart
from games.features.play.log_rows import LogRow, LogRows
from games.models import Action, Game, Status
from games.wording import Refusal

MOST_IN_A_DAILY = 50_000
BLOCK = 100
"""A player's allowance is taken this many actions at a time, so that most moves need not ask."""


def counted_size(actions: int) -> int:
    """What a game takes of its player's allowance: whole blocks, and at least one."""
    return BLOCK * max(1, -(-actions // BLOCK))


class Log:
    """Applies actions to a game's snapshot in memory, and collects the rows to append.

    It stores the engine's `History` as links between rows, so Undo and Redo never read the log.
    """

    def __init__(self, game: Game, reserve: Callable[[int], None] = lambda _: None) -> None:
        """`reserve` takes room for so many actions from the player's allowance, or refuses."""
        self.game = game
        self._reserve = reserve
        self.added: list[Action] = []
        self._rows = LogRows(game)
        self._restarted: dict[int, tuple[Position, int]] = {}
        """For a restart's number, the position that it left, and how many moves stood."""
        self._counted_from = 0
        """For a long daily, the number of the first action that counts towards MOST_ACTIONS."""

    def add(
        self, play: Play, now: datetime, made: datetime | None = None, *, automatic: bool = False
    ) -> None:
        """Add an action that arrived `now`. IllegalMove leaves the game untouched."""
        game, watch = self.game, self.game.stopwatch
        if game.is_open:
            self._make_room(play)
        # The solver may answer after the cards were covered.
        waits = game.paused and play in NOTES
        run = watch.run_to(made or now) if game.clock_runs else Stopwatch(made or now)
        self._append(play, now, 0 if waits else run.ms, automatic)
        game.stopwatch = watch if waits else Stopwatch(run.at)

    def replay(self, row: Action) -> Action:
        """Make a stored action again, under the rules that it was made under."""
        self._append(read_logged(row.word), row.at, row.gap_ms, row.automatic)
        return self.added[-1]

    def pause_or_resume(self, signal: ClockSignal, made: datetime) -> None:
        if self.game.clock_runs:
            self.game.stopwatch = self.game.stopwatch.after(signal, made)

    def _append(self, play: Play, at: datetime, gap_ms: int | None, automatic: bool | None) -> None:
        game = self.game
        if not game.is_open:
            raise IllegalMove(Refusal.WON() if game.is_won else Refusal.OVER())
        action = Action(game_id=game.pk, seq=game.seq + 1, at=at, word=str(play))
        action.gap_ms, action.automatic = gap_ms, automatic
        if gap_ms is None:
            gap_ms = clock_ms(at - game.acted_at) if game.clock_runs and game.acted_at else 0
        won = self._move(play, action) if isinstance(play, Move) else self._verb(play, action)
        game.seq, game.acted_at = action.seq, at
        game.elapsed_ms += gap_ms
        if won:
            game.status, game.ended_at = Status.WON, at
        self.added.append(action)
        self._rows.add(action)

    def _make_room(self, play: Play) -> None:
        seq = self.game.seq
        if seq >= MOST_ACTIONS:
            self._check_room(play)
        if counted_size(seq + 1) > counted_size(seq):
            self._reserve(BLOCK)

    def _check_room(self, play: Play) -> None:
        """Refuse an action in a full game. A daily's count begins again at each restart."""
        game = self.game
        if not game.daily_id:
            raise IllegalMove(Refusal.FULL(most=MOST_ACTIONS))
        if game.seq >= MOST_IN_A_DAILY:
            raise IllegalMove(Refusal.FULL_DAILY(most=MOST_IN_A_DAILY))
        if game.moves and play != Verb.RESTART:
            if not self._counted_from:
                self._counted_from = max(attempt_from(game), last_restart(game) + 1)
            if game.seq - self._counted_from + 1 >= MOST_ACTIONS:
                raise IllegalMove(Refusal.FULL_TRY(most=MOST_ACTIONS))

    def _move(self, move: Move, action: Action) -> bool:
        game = self.game
        state, step = game.state.after_move(move)
        game.state = state
        game.note_seen(state.position, step.effect)
        action.detail, action.points_before = step.effect.to_number(), step.points_before
        action.below, game.last_move, game.last_undo = game.last_move, action.seq, 0
        game.moves += 1
        if not action.below:
            self._counted_from = action.seq
        game.begun_at = game.begun_at or action.at
        return state.position.won

    def _verb(self, verb: Verb, action: Action) -> bool:
        game, state = self.game, self.game.state
        match verb:
            case Verb.UNDO:
                self._undo(action)
            case Verb.REDO:
                self._redo()
            case Verb.RESTART:
                self._restart(action)
            case Verb.HINT:
                game.state = state.after_hint()
                action.detail = state.position.fingerprint()
            case Verb.ADVICE | Verb.VERDICT:
                game.asked, action.detail = True, state.position.fingerprint()
            case Verb.FINISH:
                game.state = state.after_finish()
        game.unaided = game.unaided and verb not in AIDS
        return verb == Verb.FINISH

    def _undo(self, action: Action) -> None:
        game = self.game
        if not game.last_move:
            raise IllegalMove(Refusal.AS_DEALT())
        undone = self._rows.get(game.last_move)
        if action.gap_ms is not None:
            action.below, game.last_undo = game.last_undo, action.seq
            action.detail, action.points_before = undone.seq, game.points
        if undone.word == Verb.RESTART:
            position, game.moves = self._before(undone)
            game.position, game.points = position.to_text(), undone.points_before
        else:
            game.state, game.moves = game.state.after_undo(undone.step), game.moves - 1
        game.last_move = undone.below

    def _redo(self) -> None:
        game = self.game
        if not game.last_undo:
            raise IllegalMove(Refusal.NO_REDO())
        undo = self._rows.get(game.last_undo)
        undone, position = self._rows.get(undo.detail), game.state.position
        if undone.word == Verb.RESTART:
            self._restarted[undone.seq] = position, game.moves
            position, game.moves = game.start, 0
        else:
            position, game.moves = carry_out(position, undone.step.effect), game.moves + 1
        game.position, game.points = position.to_text(), undo.points_before
        game.last_move, game.last_undo = undone.seq, undo.below

    def _restart(self, action: Action) -> None:
        game = self.game
        if not game.moves:
            raise IllegalMove(Refusal.AS_DEALT())
        # A full daily begins afresh, so that no more of its log need ever be read.
        if action.gap_ms is None or game.seq >= MOST_ACTIONS:
            game.last_move = 0
        else:
            action.below, game.last_move = game.last_move, action.seq
            action.points_before = game.points
            self._restarted[action.seq] = game.state.position, game.moves
        game.state = game.state.after_restart(game.start)
        game.moves = game.last_undo = 0
        self._counted_from = action.seq + 1

    def _before(self, restart: LogRow | Action) -> tuple[Position, int]:
        if restart.seq not in self._restarted:
            effects = [row.step.effect for row in self._rows.line_to(restart.below)]
            self._restarted[restart.seq] = reduce(carry_out, effects, self.game.start), len(effects)
        return self._restarted[restart.seq]
