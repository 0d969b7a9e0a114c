import io

import pytest
from django.core.management import CommandError

from games.engine.notation import read_moves
from games.solver.lines import wins
from tests.support.commands import answers, json_lines
from tests.support.deals import LOST
from tests.support.trap import TRAP_DEAL, TRAPPED

ITS_DEAL = f"{LOST.draw}\t{LOST.deal}"
LOST_GAME = f"{ITS_DEAL}\t{LOST.moves}"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_solve_judges_the_position_after_the_moves():
    dealt, played = answers("solve", [ITS_DEAL, LOST_GAME])
    assert dealt["verdict"] == "winnable"
    assert wins(LOST.start, read_moves(dealt["line"]))
    assert (played["verdict"], played["line"]) == ("unwinnable", "")
    assert played["seconds"] >= 0


def test_short_shortens():
    (raw,), (short,) = answers("solve", [ITS_DEAL]), answers("solve", [ITS_DEAL], "--short")
    assert wins(LOST.start, read_moves(short["line"]))
    assert len(short["line"].split()) < len(raw["line"].split())


def test_review():
    dealt, played = answers("review", [ITS_DEAL, LOST_GAME])
    assert dealt == {"row": 1, "lost_at": None, "instead": None, "outcome": "alive"}
    assert played["lost_at"] == int(LOST.answer)
    assert len(read_moves(played["instead"])) == 1


def test_review_with_the_coach_adds_its_findings():
    row = f"1\t{TRAP_DEAL}\t{TRAPPED}"
    (plain,), (judged,) = answers("review", [row]), answers("review", [row], "--coach")
    chances, (mistake,) = dict(judged.pop("chances")), judged.pop("mistakes")
    assert 0 < judged.pop("accuracy") < 80
    assert judged == plain | {"missed": None}
    assert (mistake["at"], mistake["instead"].split()[-1]) == (plain["lost_at"], "6S-3")
    assert chances[mistake["at"] - 1] - mistake["cost"] == pytest.approx(
        chances[mistake["at"]], abs=0.01
    )


@pytest.mark.parametrize("command", ["solve", "review"])
def test_a_bad_line_is_reported_and_the_rest_still_run(command):
    out = io.StringIO()
    with pytest.raises(CommandError, match="2 of the lines"):
        answers(command, ["nonsense", f"{ITS_DEAL}\tKS-F", ITS_DEAL], stdout=out)
    assert ["error" in each for each in json_lines(out.getvalue())] == [True, True, False]


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_seconds_must_be_a_number_above_zero(seconds):
    with pytest.raises(CommandError, match="above zero"):
        answers("solve", [ITS_DEAL], f"--seconds={seconds}")


def test_the_progress_bar_shows_only_on_a_terminal():
    terminal, pipe = Terminal(), io.StringIO()
    answers("solve", [ITS_DEAL], stderr=terminal)
    answers("solve", [ITS_DEAL], stderr=pipe)
    assert "0/1" in terminal.getvalue()
    assert not pipe.getvalue()
