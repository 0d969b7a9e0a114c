from itertools import islice

from games.solver.difficulty import THRESHOLDS
from tools.benchmarks.samples import shuffles
from tools.benchmarks.solver import dealing


def test_the_dealing_benchmark_asks_only_for_grades_that_a_daily_can_have(monkeypatch, capsys):
    monkeypatch.setattr(dealing, "shuffles", lambda source: islice(shuffles(source), 200))
    monkeypatch.setattr(dealing, "timed", lambda job, runs: bool(job()))
    dealing.main()
    assert capsys.readouterr().out.count("Daily, ") == len(THRESHOLDS)
