"""Files of games as people save them, and the commands that read them."""

import io
import subprocess

import pytest
from django.core.management import CommandError

from games import formats
from games.formats import GameRecord
from games.formats.text_lines import LONGEST_LINE
from tests.formats.reading import BY_SUIT, CLEAN, GAMES, MOVES, OTHER, read_file
from tests.support import forms
from tests.support.commands import answers, json_lines
from tests.support.deals import EASY, easy_deal
from tools.harness.servers import MANAGE, environment, free_port


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\t", ","),
        CLEAN.replace("\t", ";").replace(" ", ", "),
        CLEAN.replace("\t", " | "),
        CLEAN.replace("\t", "   "),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace("\t", " ").replace(" ", ","),
        f'"3","{EASY}","{MOVES}","won"\n,,,\n"1","{OTHER}","",""',
        f"Games as played, May 2026\n\ndraw\tdeal\tmoves\n{CLEAN}",
        f"```\nGames\n=====\n{CLEAN}```",
        f'3,"{forms.pysol(easy_deal())}",{MOVES}\n1,{OTHER}',
        f"sep=;\nDraw;Deal;Moves\n{CLEAN}".replace("\t", ";"),
        f"# Mine\n3\t{EASY}\t{MOVES} # so far\n  # Gran's\n1\t{OTHER}",
        f"id,moves,cards,draw\n7,{MOVES},{EASY},3\n8,,{OTHER},1",
        f"\tdraw\tdeal\tmoves\tbest\n0\t3\t{EASY}\t{MOVES}\tdraw\n1\t1\t{OTHER}\t\tAC-F",
        CLEAN.replace(MOVES, "1. CA-F 2. draw 3) A♦ - F 4.draw."),
        CLEAN.replace(MOVES, "1 AC-F 2 draw 3 AD→F 4 draw"),
        CLEAN.replace(MOVES, MOVES.replace(" ", "\t") + "\t20"),
        f"Draw 3\n{EASY}\nMoves: {MOVES}\nDraw 1\n{OTHER}",
        f"Draw 3\n{forms.pysol(easy_deal())}\nMoves:\n{MOVES}\n1\t{forms.solvitaire(BY_SUIT, 1)}",
    ],
)
def test_ordinary_variants_of_a_file_give_the_clean_files_games(text):
    doubts = []
    assert read_file(text, warn=lambda *doubt: doubts.append(doubt)) == read_file(CLEAN) == GAMES
    assert doubts == []


def test_what_is_no_title_is_still_refused_in_its_place():
    assert [type(game) for game in read_file(f"1\tcards\n{CLEAN}oops\n{CLEAN}")] == [
        *(str, GameRecord, GameRecord) * 2
    ]
    assert "not “#REF!”" in read_file(f"#REF!\t{EASY}\n{CLEAN}")[0]
    assert "needs the draw and the deal" in read_file("Only a title")[0]
    assert "“7H-9” is not a move" in read_file(f"1\t{EASY}\tdraw\t7H-9\tdraw")[0]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Game: 4242", "could be any program's game number"),
        ("PySol seed #4242", "could be any program's game number"),
        ("#REF!\t#REF!\t", "“#REF! #REF!” is not a game"),
        ("#N/A,,", "is not a game"),
        ("#REF!\tGreen Felt 7", "not “#REF!”"),
        (f"#REF!,{EASY}", "not “#REF!”"),
        (f"#REF! {EASY}", "“#REF!”, is not a card"),
        (f"1\t{EASY}\t#REF!", "“#REF!” is not a move"),
        ("Green Felt 12e4", "names no game"),
    ],
)
def test_a_game_that_cannot_be_read_is_not_taken_for_a_title(line, why):
    out = io.StringIO()
    with pytest.raises(CommandError):
        answers("replay", [line, OTHER, "", line, OTHER], stdout=out)
    said = json_lines(out.getvalue())
    assert [why in answer.get("error", "") for answer in said] == [True, False, True, False]
    assert [answer["row"] for answer in said] == [1, 2, 4, 5]


def test_each_answer_has_the_number_of_its_first_line():
    rows = ["My games", "", forms.pysol(BY_SUIT), "draw", "# Gran's", f"3\t{EASY}"]
    assert [answer["row"] for answer in answers("replay", rows)] == [3, 13]


def test_a_draw_below_the_last_deal_is_not_passed_over():
    assert "No deal follows “Draw 3”" in read_file(f"{OTHER}\nDraw 3")[1]


def test_a_header_names_the_only_columns_that_are_read():
    doubts = []
    text = f"level,deal,solution\n3,{OTHER},{MOVES}"
    assert read_file(text, warn=lambda *doubt: doubts.append(doubt)) == [GAMES[1]]
    assert [(row, doubt[:24]) for row, doubt in doubts] == [
        (1, "The header names no draw"),
        (2, "“AC-F draw AD…” is in a "),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_file_may_arrive_a_byte_at_a_time(encoding):
    class Trickle(io.BytesIO):
        def read1(self):
            return self.read(1)

    text = "\ufeff" * ("16" in encoding) + CLEAN.replace("S", "♠").replace("\n", "\r\n")
    assert list(formats.read_file(Trickle(text.encode(encoding)))) == list(enumerate(GAMES, 1))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause(encoding):
    file = io.BytesIO(CLEAN.replace(" ", "\u00a0").encode(encoding))
    assert {"save the file as UTF-8" in str(game) for _, game in formats.read_file(file)} == {True}


def test_a_line_that_names_its_draw_is_answered_before_the_next_is_read():
    class Pipe(io.BytesIO):
        read1 = io.BytesIO.readline

    pipe = Pipe(f"1\t{EASY}\n1\tAC 2C\noops\nunread".encode())
    entries = formats.read_file(pipe)
    assert [next(entries).row for _ in range(3)] == [1, 2, 3]
    assert pipe.read() == b"unread"


@pytest.mark.parametrize("command", ["replay", "solve", "review", "coach"])
def test_each_command_takes_a_bare_deal_and_a_draw(command, warm_solver):
    def run(text, *flags):
        (answer,) = answers(command, [text], *flags)
        return answer | {"seconds": 0}

    board = forms.pysol(easy_deal()) + "\ndraw"
    assert run(board) == run(f"1\t{EASY}\tdraw")
    assert run(board, "--draw", "3") == run(f"3\t{EASY}\tdraw", "--draw", "1")


def test_doubts_go_to_standard_error():
    rows = ["My Draw 3 games", f"1\t{EASY}\tdraw draw\tAC-F", "oops"]
    out, err = io.StringIO(), io.StringIO()
    with pytest.raises(CommandError):
        answers("replay", rows, stdout=out, stderr=err)
    assert json_lines(out.getvalue())[0]["played"] == 2
    assert "Line 1: A title sets no draw" in err.getvalue()
    assert "Line 2: “AC-F” is in a further column" in err.getvalue()


def replay(tmp_path, data, name="-"):
    # The database address is dead, to show that none is needed.
    env = environment(tmp_path, DATABASE_URL=f"postgres://nobody@127.0.0.1:{free_port()}/none")
    done = subprocess.run([*MANAGE, "replay", name], input=data, capture_output=True, env=env)
    return done, json_lines(done.stdout)


def test_replay_answers_every_line_in_order(tmp_path):
    lines = [
        f"\ufeff1\t{EASY}\tAC-F\tignored",
        "",
        f"2\t{EASY}",
        "x" * (3 * LONGEST_LINE),
        f"\t3\t{EASY}\tdraw KS-1 draw",
    ]
    done, (first, wrong_draw, long, illegal) = replay(tmp_path, "\r\n".join(lines).encode())
    assert done.returncode == 1
    assert (first["status"], first["played"], first["score"]) == ("playing", 1, 10)
    assert {"draw", "AD-F"} <= set(first["legal"])
    assert wrong_draw == {"row": 3, "error": "Line 3: The draw must be 1 or 3, not “2”."}
    assert "Line 4: A line can be at most" in long["error"]
    assert (illegal["status"], illegal["played"]) == ("illegal", 1)


def test_replay_reads_a_spreadsheets_unicode_text(tmp_path):
    (tmp_path / "games.txt").write_text(f"1\t{EASY.replace('S', '♠')}\t\n", "utf-16")
    done, (answer,) = replay(tmp_path, b"", str(tmp_path / "games.txt"))
    assert (done.returncode, answer["status"]) == (0, "playing")


def test_replay_names_a_missing_file(tmp_path):
    done, said = replay(tmp_path, b"", "nowhere.tsv")
    assert (done.returncode, said) == (1, [])
    assert b"Cannot read nowhere.tsv" in done.stderr
