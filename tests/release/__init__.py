"""What the first release offered to programs, which every later version must still offer."""

import inspect
from pathlib import Path

NAMES = Path(__file__).with_name("names.txt")
READINGS = Path(__file__).with_name("readings.json.gz")


def parameters(function):
    """As in "game, seq=, *, lock=". An = marks a default."""
    marks = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    listed = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in listed):
            listed.append("*")
        listed.append(marks.get(each.kind, "") + each.name + "=" * (each.default is not each.empty))
    return listed
