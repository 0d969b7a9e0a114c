"""The desk where a machine's questions queue for its thinkers, and the two kinds of line to it."""

import logging
import os
import pickle
import secrets
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from multiprocessing import AuthenticationError, current_process
from multiprocessing.connection import (
    Client,
    Connection,
    Listener,
    answer_challenge,
    deliver_challenge,
)
from queue import Full
from typing import Any

from games.tasks import Answers, Question, work_out

logger = logging.getLogger(__name__)

MOST_QUEUED = 100
"""Of hints, and as many again of the rest."""
STUCK_SECONDS = 300
FAILURE_KEPT_SECONDS = 30

_HUNG_UP = (EOFError, OSError)


@dataclass
class _Job:
    question: Question
    answer: Future[bytes]
    retried: bool = False


class Desk:
    """It lives in the `serve` process, and gives each line a thread."""

    def __init__(self) -> None:
        # Linux can name a socket without a file, which a kill would leave behind.
        name = f"\0solitaire-{secrets.token_hex(8)}" if sys.platform == "linux" else None
        self._listener = Listener(name, backlog=64)
        self.address = name or str(self._listener.address)
        self._answers = Answers()
        self._urgent: deque[_Job] = deque()
        self._rest: deque[_Job] = deque()
        self._changed = threading.Condition()
        _in_thread(self._accept)

    def _accept(self) -> None:
        while True:
            _in_thread(self._attend, self._listener.accept())

    def _attend(self, line: Connection) -> None:
        with line, suppress(*_HUNG_UP, AuthenticationError):
            # Only children of this process have its key.
            deliver_challenge(line, current_process().authkey)
            answer_challenge(line, current_process().authkey)
            if thinker := line.recv():
                self._keep_busy(line, *thinker)
            else:
                self._take_questions(line)

    def _take_questions(self, line: Connection) -> None:
        sending = threading.Lock()

        def reply(number: int, answer: Future[bytes]) -> None:
            with sending, suppress(OSError):
                line.send((number, answer.exception() or answer.result()))

        while True:
            number, question = line.recv()
            answer, is_new = self._answers.find(question.key)
            answer.add_done_callback(partial(reply, number))
            if is_new:
                self._queue(_Job(question, answer))

    def _queue(self, job: _Job, *, first: bool = False) -> None:
        queue = self._urgent if job.question.urgent else self._rest
        with self._changed:
            if first or len(queue) < MOST_QUEUED:
                queue.insert(0 if first else len(queue), job)
                self._changed.notify_all()
                return
        self._finish(job, Full())

    def _keep_busy(self, line: Connection, pid: int, only_urgent: bool) -> None:
        queues = [self._urgent] if only_urgent else [self._urgent, self._rest]
        while True:
            with self._changed:
                self._changed.wait_for(lambda: any(queues))
                job = next(filter(None, queues)).popleft()
            try:
                line.send_bytes(job.question.call)
            except OSError:
                self._queue(job, first=True)  # The thinker died while it was idle.
                raise
            try:
                if not line.poll(STUCK_SECONDS):
                    logger.error("A thinker is stuck, and is being stopped.")
                    os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
                self._finish(job, line.recv())
            except _HUNG_UP:
                self._try_again(job)
                raise

    def _try_again(self, job: _Job) -> None:
        if job.retried:
            self._finish(job, RuntimeError("Two thinkers died on this question."))
        else:
            job.retried = True
            self._queue(job, first=True)

    def _finish(self, job: _Job, outcome: bytes | Exception) -> None:
        if isinstance(outcome, Full):
            self._answers.forget(job.question.key)
        elif isinstance(outcome, Exception):
            # Or a waiting page would load again, ask again and wait again, and never show it.
            timer = threading.Timer(FAILURE_KEPT_SECONDS, self._answers.forget, [job.question.key])
            timer.daemon = True
            timer.start()
        _settle(job.answer, outcome)


class Asker:
    """The line of a web worker or the scheduler."""

    def __init__(self, address: str) -> None:
        self._line = _dial(address, None)
        self._sending = threading.Lock()
        self._numbers = count()
        self._open: dict[int, Future[bytes]] = {}
        _in_thread(self._hear)

    def ask(self, question: Question, answer: Future[bytes]) -> None:
        with self._sending:
            number = next(self._numbers)
            self._open[number] = answer
            self._line.send((number, question))

    def _hear(self) -> None:
        with suppress(*_HUNG_UP):
            while True:
                number, outcome = self._line.recv()
                _settle(self._open.pop(number), outcome)


def answer_questions(address: str, *, only_urgent: bool) -> None:
    """A thinker's whole life."""
    with suppress(*_HUNG_UP), _dial(address, (os.getpid(), only_urgent)) as line:
        while True:
            line.send(_outcome(line.recv_bytes()))


def _outcome(call: bytes) -> bytes | Exception:
    try:
        return work_out(call)
    except Exception as fault:
        fault.add_note(f"In the thinker:\n{traceback.format_exc()}")
        with suppress(Exception):
            pickle.loads(pickle.dumps(fault))  # Not every exception can make the trip.
            return fault
        return RuntimeError(fault.__notes__[-1])


def _dial(address: str, thinker: tuple[int, bool] | None) -> Connection:
    line = Client(address, authkey=current_process().authkey)
    line.send(thinker)
    return line


def _settle(answer: Future[bytes], outcome: bytes | Exception) -> None:
    if isinstance(outcome, Exception):
        answer.set_exception(outcome)
    else:
        answer.set_result(outcome)


def _in_thread(work: Callable[..., None], *args: Any) -> None:
    threading.Thread(target=work, args=args, daemon=True).start()
