"""How one action changes a game. Live play and a rebuild from the log both go through here."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import accumulate
from typing import cast

from django.db.models import QuerySet

from games.engine.actions import AIDS, Play, Verb, read_logged
from games.engine.cards import Card
from games.engine.history import standing
from games.engine.moves import Effect, Move
from games.engine.rules import IllegalMove, carry_out
from games.engine.seen import showing
from games.models import Action, Game, HintPlan, Status

MOST_ACTIONS = 10_000
_UNDO_WINDOW = 50
_BATCH_GAMES, _BATCH_ACTIONS = 50, 2_000


class Log:
    """Applies actions to a game's snapshot in memory, and collects the rows to append."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.added: list[Action] = []
        self._known: dict[int, Action] = {}
        self._attempt_from = 0

    def add(self, play: Play, now: datetime) -> None:
        """Raises IllegalMove with the game untouched."""
        game = self.game
        if not game.is_open:
            raise IllegalMove("This deal is already won." if game.is_won else "This game is over.")
        if game.seq >= MOST_ACTIONS:
            self._check_room(play)
        action = Action(game_id=game.pk, seq=game.seq + 1, at=now, word=str(play))
        gap_ms = game.gap_ms(now)
        won = self._move(play, action) if isinstance(play, Move) else self._verb(play, action)
        game.seq, game.acted_at = action.seq, now
        game.elapsed_ms += gap_ms
        if won:
            game.status, game.ended_at = Status.WON, now
        self.added.append(action)
        self._known[action.seq] = action

    def _check_room(self, play: Play) -> None:
        """A daily cannot be left, so its count begins again whenever the cards are as dealt."""
        full = f"A game can hold {MOST_ACTIONS:,} actions, and this one is full."
        game = self.game
        if not game.daily_id:
            raise IllegalMove(f"{full} Choose New deal.")
        if game.moves and play != Verb.RESTART:
            self._attempt_from = self._attempt_from or _attempt_from(game)
            if game.seq - self._attempt_from + 1 >= MOST_ACTIONS:
                raise IllegalMove(f"{full} Restart it to go on.")

    def _move(self, move: Move, action: Action) -> bool:
        game = self.game
        state, step = game.state.after_move(move)
        game.state = state
        action.detail, action.points_before = step.effect.to_number(), step.points_before
        action.below, game.last_move = game.last_move, action.seq
        game.moves += 1
        if game.moves == 1:
            self._attempt_from = action.seq
        game.begun_at = game.begun_at or action.at
        return state.position.won

    def _verb(self, verb: Verb, action: Action) -> bool:
        game, state = self.game, self.game.state
        if verb in (Verb.UNDO, Verb.RESTART) and not game.last_move:
            raise IllegalMove("The cards are already as they were dealt.")
        match verb:
            case Verb.UNDO:
                undone = self._logged(game.last_move)
                game.state = state.after_undo(undone.step)
                game.last_move, game.moves = undone.below, game.moves - 1
            case Verb.RESTART:
                game.state = state.after_restart(game.start)
                game.last_move = game.moves = 0
            case Verb.HINT:
                game.state = state.after_hint()
                game.hinted = action.detail = state.position.fingerprint()
            case Verb.ADVICE | Verb.VERDICT:
                game.asked, action.detail = True, state.position.fingerprint()
            case Verb.FINISH:
                game.state = state.after_finish()
        game.unaided = game.unaided and verb not in AIDS
        return verb == Verb.FINISH

    def _logged(self, seq: int) -> Action:
        if seq not in self._known:
            # Undos come in runs, so one query fetches for the next ones too.
            rows = Action.objects.filter(game=self.game, seq__range=(seq - _UNDO_WINDOW, seq))
            self._known |= {row.seq: row for row in rows}
        return self._known[seq]


def actions_of(game: Game, after: int = 0) -> QuerySet[Action]:
    return Action.objects.filter(game=game.pk, seq__gt=after, seq__lte=game.seq).order_by("seq")


def _attempt_from(game: Game) -> int:
    """The number of the first move that stands."""
    firsts = actions_of(game).filter(below=0).exclude(word__in=list(Verb))
    return firsts.values_list("seq", flat=True).last() or 1


def _latest(game: Game) -> QuerySet[Action]:
    """The whole log, or the last attempt of a daily that has outgrown it."""
    return actions_of(game, _attempt_from(game) - 1 if game.seq > MOST_ACTIONS else 0)


def plays_of(game: Game) -> tuple[Play, ...]:
    return tuple(map(read_logged, _latest(game).values_list("word", flat=True)))


def _standing(game: Game) -> list[tuple[Move, Effect]]:
    if not game.moves:
        return []
    rows = list(_latest(game).values_list("word", "detail"))
    plays = [read_logged(word) for word, _ in rows]
    return [(cast(Move, plays[at]), Effect.from_number(rows[at][1])) for at in standing(plays)]


def standing_moves(game: Game) -> tuple[Move, ...]:
    """The moves that lead from the deal to the table, without those that were taken back."""
    return tuple(move for move, _ in _standing(game))


def standing_effects(game: Game) -> list[Effect]:
    return [effect for _, effect in _standing(game)]


def known_cards(game: Game) -> set[Card]:
    """Every card that has been shown, also by a move that was taken back."""
    after, known = {0: game.start}, set(showing(game.start))
    moves = actions_of(game).exclude(word__in=list(Verb))
    for seq, below, detail in moves.values_list("seq", "below", "detail"):
        effect = Effect.from_number(detail)
        position = after[seq] = carry_out(after[below], effect)
        known.update(position.face_up(effect.source), position.face_up(effect.target))
    return known


def paid_at(game: Game, unsaved: Sequence[Action] = ()) -> int:
    """The fingerprint of the shown hint that makes asking here free, or 0."""
    if not game.hints:
        return 0
    here = game.state.position.fingerprint()
    if game.hinted == here:
        return here
    idea = HintPlan.objects.filter(game=game.pk).values_list("paid_at", "covers").first()
    wanted = {here, idea[0]} if idea and here in idea[1] else {here}
    shown = actions_of(game).filter(word=Verb.HINT, detail__in=wanted)
    new = (row.detail for row in unsaved if row.word == Verb.HINT and row.detail in wanted)
    return next(new, 0) or shown.values_list("detail", flat=True).first() or 0


def hint_price(game: Game) -> int:
    price = game.state.hint_price
    return 0 if price and paid_at(game) else price


def in_batches(games: QuerySet[Game]) -> Iterator[list[int]]:
    """Their ids in order, in groups whose logs are quick to read or delete."""
    after = 0
    while rows := list(
        games.filter(pk__gt=after).order_by("pk").values_list("pk", "seq")[:_BATCH_GAMES]
    ):
        fitting = bisect(list(accumulate(seq for _, seq in rows)), _BATCH_ACTIONS)
        batch = [pk for pk, _ in rows[: max(1, fitting)]]
        yield batch
        after = batch[-1]
