import os
import subprocess
import sys
import threading

import pytest

from games.solver import warmup
from tools.harness.servers import ROOT


def run(script):
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, timeout=300)


def test_the_api_and_a_first_deal_need_neither_numba_nor_django():
    run("""
import sys
from games.engine.cards import PACK
from games.engine.position import Position
from games.solver import dealing, difficulty, hints, review, solve, warmup
dealing.proven_line(Position.dealt(PACK, 1))
assert not warmup.ready()
assert not {"numba", "numpy", "django"} & sys.modules.keys()
""")


@pytest.mark.drill
def test_after_warming_in_the_background_this_process_compiles_nothing():
    run("""
from numba.core.event import install_recorder
from games.engine.cards import PACK
from games.engine.position import Position
from games.solver import difficulty, hints, solve, warmup
with install_recorder("numba:compile") as compiled:
    warmup.warm_in_background()
    warmup.warm()
    assert warmup.ready()
    for draw in (1, 3):
        solve.solve(Position.dealt(PACK, draw), 1, short=True)
        hints.advise(Position.dealt(PACK, draw), ())
    difficulty.win_rate(PACK)
assert not compiled.buffer
""")


def test_if_no_child_can_start_it_warms_in_this_process(monkeypatch, caplog):
    monkeypatch.setattr(warmup, "_loaded", threading.Event())
    monkeypatch.setattr(sys, "executable", os.devnull)
    warmup.warm_in_background()
    warmup.warm()
    assert warmup.ready()
    assert "a child could not" in caplog.text
