import io
import json

import pytest
from django.core.management import CommandError, call_command

from benchmarks.solver_common import DEALS
from games.engine.notation import read_moves
from games.engine.records import read_record
from games.solver.lines import wins
from tests.judge.samples import TRAP_DEAL, TRAPPED

LOST_GAME = (DEALS / "lost-games.tsv").read_text().splitlines()[0]
ITS_DEAL = "\t".join(LOST_GAME.split("\t")[:2])


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def run(tmp_path):
    def run(command, rows, *options, **streams):
        (tmp_path / "games.tsv").write_text("\n".join(rows))
        out = streams.setdefault("stdout", io.StringIO())
        call_command(command, tmp_path / "games.tsv", *options, **streams)
        return [json.loads(line) for line in out.getvalue().splitlines()]

    return run


def test_solve_judges_the_position_after_the_moves(run):
    dealt, played = run("solve", [ITS_DEAL, LOST_GAME])
    assert dealt["verdict"] == "winnable"
    assert wins(read_record(ITS_DEAL).start, read_moves(dealt["line"]))
    assert (played["verdict"], played["line"]) == ("unwinnable", "")
    assert played["seconds"] >= 0


def test_short_shortens(run):
    (raw,), (short,) = run("solve", [ITS_DEAL]), run("solve", [ITS_DEAL], "--short")
    assert wins(read_record(ITS_DEAL).start, read_moves(short["line"]))
    assert len(short["line"].split()) < len(raw["line"].split())


def test_review(run):
    dealt, played = run("review", [ITS_DEAL, LOST_GAME])
    assert dealt == {"lost_at": None, "instead": None, "outcome": "alive"}
    assert played["lost_at"] == int(LOST_GAME.split("\t")[3])
    assert len(read_moves(played["instead"])) == 1


def test_review_with_the_coach_adds_its_findings(run):
    row = f"1\t{TRAP_DEAL}\t{TRAPPED}"
    (plain,), (judged,) = run("review", [row]), run("review", [row], "--coach")
    chances, (mistake,) = dict(judged.pop("chances")), judged.pop("mistakes")
    assert 0 < judged.pop("accuracy") < 80
    assert judged == plain
    assert (mistake["at"], mistake["instead"].split()[-1]) == (plain["lost_at"], "6S-3")
    assert chances[mistake["at"] - 1] - mistake["cost"] == pytest.approx(
        chances[mistake["at"]], abs=0.01
    )


@pytest.mark.parametrize("command", ["solve", "review"])
def test_a_bad_line_is_reported_and_the_rest_still_run(run, command):
    out = io.StringIO()
    with pytest.raises(CommandError, match="2 of the lines"):
        run(command, ["nonsense", f"{ITS_DEAL}\tKS-F", ITS_DEAL], stdout=out)
    assert ["error" in json.loads(line) for line in out.getvalue().splitlines()] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_seconds_must_be_a_number_above_zero(run, seconds):
    with pytest.raises(CommandError, match="above zero"):
        run("solve", [ITS_DEAL], f"--seconds={seconds}")


def test_the_progress_bar_shows_only_on_a_terminal(run):
    terminal, pipe = Terminal(), io.StringIO()
    run("solve", [ITS_DEAL], stderr=terminal)
    run("solve", [ITS_DEAL], stderr=pipe)
    assert "0/1" in terminal.getvalue()
    assert not pipe.getvalue()
