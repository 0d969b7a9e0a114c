"""Searches, kept apart from serving. Under `serve` they run in the thinker processes."""

import hashlib
import io
import pickle
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from queue import Full
from threading import BoundedSemaphore, Lock
from typing import Any, NamedTuple, TypeVar

from accounts.limits import TooFast
from games.solver import warm

MOST_AT_ONCE = 2
"""Searches in a process that has no thinkers to ask."""
ANSWERS_KEPT = 512
_LONGEST_WAIT = 2

T = TypeVar("T")


class Question(NamedTuple):
    key: bytes
    call: bytes
    """The function and its arguments, pickled."""
    urgent: bool


class Waiting(Exception):
    """The answer is not ready. The front waits for it, and then runs the request again."""

    def __init__(self, answer: Future[bytes], label: str) -> None:
        super().__init__(label)
        self.answer, self.label = answer, label


def _busy() -> TooFast:
    return TooFast("The solver is busy. Try again in a moment.", _LONGEST_WAIT)


def think(
    work: Callable[..., T], *args: Any, urgent: bool = False, label: str = "Working it out"
) -> T:
    """The result of `work(*args)`, searched once however many ask. It may raise `Waiting`.

    `work` is a pure function of a module, and hints are `urgent`. `label` heads the page of a
    player who has to wait. Call this outside any transaction.
    """
    call = _pickled(work, args)
    question = Question(hashlib.sha256(call).digest(), call, urgent)
    answer, is_new = _answers.find(question.key)
    if is_new:
        _ask(question, answer)
    if not answer.done() and _front_waits:
        raise Waiting(answer, label)
    try:
        result: T = pickle.loads(answer.result())
    except BaseException as fault:
        _answers.forget(question.key)
        if isinstance(fault, Full):
            raise _busy() from None
        raise
    return result


def work_out(call: bytes) -> bytes:
    work, args = pickle.loads(call)
    return pickle.dumps(work(*args))


def _pickled(*values: object) -> bytes:
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.fast = True  # With no memo, equal values give equal bytes whatever they share.
    pickler.dump(values)
    return file.getvalue()


class Answers:
    """The answers that were last asked for, ready or not."""

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, Future[bytes]] = OrderedDict()
        self._lock = Lock()

    def find(self, key: bytes) -> tuple[Future[bytes], bool]:
        """The answer, and whether the caller is the first to want it and must see to it."""
        with self._lock:
            is_new = key not in self._kept
            answer = self._kept[key] = Future() if is_new else self._kept.pop(key)
            if len(self._kept) > ANSWERS_KEPT:
                self._kept.popitem(last=False)
            return answer, is_new

    def forget(self, key: bytes) -> None:
        with self._lock:
            self._kept.pop(key, None)


@contextmanager
def turn_to_think() -> Iterator[None]:
    if not _turns.acquire(timeout=_LONGEST_WAIT):
        raise _busy()
    try:
        yield
    finally:
        _turns.release()


def _think_here(question: Question, answer: Future[bytes]) -> None:
    try:
        warm()
        with turn_to_think():
            answer.set_result(work_out(question.call))
    except BaseException as fault:
        answer.set_exception(fault)


def forget_answers() -> None:
    global _answers
    _answers = Answers()


def ask_through(ask: Callable[[Question, Future[bytes]], None], *, front_waits: bool) -> None:
    """From now on, this process hands its questions to `ask`, which must return at once."""
    global _ask, _front_waits
    _ask, _front_waits = ask, front_waits


_turns = BoundedSemaphore(MOST_AT_ONCE)
_answers = Answers()
_ask: Callable[[Question, Future[bytes]], None] = _think_here
_front_waits = False
