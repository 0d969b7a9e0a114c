"""Lists a checkout's public names, and what it reads: python -m tests.release.make CHECKOUT

The stored lists come from the first release. When a later version fails them, mend that version.
"""

import ast
import gzip
import importlib
import inspect
import json
import os
import random
import sys
from enum import Enum
from pathlib import Path

from tests.release import NAMES, READINGS, parameters

PACKAGES = ("accounts", "art", "benchmarks", "games", "guide", "solitaire_site")


def defined_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = target.elts if isinstance(target, ast.Tuple) else [target]
                yield from ((name.id, node) for name in names if isinstance(name, ast.Name))


def described(path, thing, node):
    is_class = isinstance(node, ast.ClassDef)
    thing = getattr(thing, "py_func", thing)
    if is_class and issubclass(thing, tuple):
        yield f"{path}[{', '.join(thing._fields)}]"
    is_made_by_hand = (
        is_class
        and not issubclass(thing, Enum)
        and (issubclass(thing, tuple) or "__init__" in vars(thing))
    )
    if is_made_by_hand or (isinstance(node, ast.FunctionDef) and inspect.isroutine(thing)):
        try:
            yield f"{path}({', '.join(parameters(thing))})"
        except (ValueError, TypeError):  # A property.
            yield path
    else:
        yield path
    for name, member in defined_in(node.body if is_class else ()):
        if not name.startswith("_") and name != "Meta" and hasattr(thing, name):
            yield from described(f"{path}.{name}", getattr(thing, name), member)


def names(root):
    for file in sorted(file for package in PACKAGES for file in (root / package).rglob("*.py")):
        parts = file.relative_to(root).with_suffix("").parts
        if "migrations" in parts or parts[-1] == "__main__":
            continue
        module = importlib.import_module(".".join(parts).removesuffix(".__init__"))
        for name, node in defined_in(ast.parse(file.read_text()).body):
            if not name.startswith("_"):
                yield from described(f"{module.__name__}:{name}", getattr(module, name), node)
        for name in getattr(module, "__all__", ()):
            yield f"{module.__name__}:{name}"


def readings(count=600):
    """Lines of a file as people typed them, each with the position and moves that it gave."""
    from games.engine.cards import code, shuffled
    from games.engine.notation import Unreadable, write_moves
    from games.engine.records import read_record

    source = random.Random(1)
    spellings = [
        *(str, str.lower, '"{}"'.format, " ".join, ",".join),
        lambda card: card.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠")),
    ]
    draws = ["1", "3", " 3 ", "Draw 3", "draw1", "1.0", "03", '"1"', "'1", "1,"]
    moves = ["", "draw", "draw 7h-3, AS-F2", "10h\u20133;draw", '"draw draw"', "7 H-3"]
    more = ["winnable", "98", "", "# note", "draw AC-F", '{"a": 1}', "a, b; c", "AS", "cards"]
    deals = [shuffled(source) for _ in range(5)]
    for _ in range(count):
        spell, gap = source.choice(spellings), source.choice([" ", ", ", ",", ";", "\u00a0", "  "])
        deal = gap.join(spell(code(card)) for card in source.choice(deals))
        columns = [source.choice(draws), deal + source.choice(["", ".", gap]), source.choice(moves)]
        columns += source.choices(more, k=2)
        line = source.choice(["", "\t", " "]) + "\t".join(columns[: source.randint(2, 5)])
        try:
            start, played = read_record(line)
        except Unreadable:
            continue
        yield line, start.to_text(), write_moves(played)


if __name__ == "__main__":
    import django

    checkout = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(checkout))
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
    django.setup()
    NAMES.write_text("".join(f"{line}\n" for line in dict.fromkeys(names(checkout))))
    READINGS.write_bytes(gzip.compress(json.dumps(list(readings())).encode(), mtime=0))
