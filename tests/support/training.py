"""Puzzles, as their page plays them."""

import re

from games.models import Puzzle
from tests.support.visitor import text_of


def open_exercise(visitor, url="/train/"):
    """The fields of its form."""
    visitor.reply = visitor.client.get(url)
    assert visitor.reply.status_code == 200
    return dict(
        re.findall(r'<input type="hidden" name="(\w+)" value="([^"]+)"', visitor.reply.text)
    )


def answer(visitor, fields, moves):
    visitor.reply = visitor.client.post("/train/answer/", fields | {"moves": moves})
    assert visitor.reply.status_code == 200
    return text_of(visitor.reply)


def solve_next(visitor, url="/train/"):
    fields = open_exercise(visitor, url)
    return answer(visitor, fields, Puzzle.objects.get(key=fields["puzzle"]).solution)


def next_link(visitor):
    return re.search(r'id="next" href="([^"]+)"', visitor.reply.text)[1].replace("&amp;", "&")
