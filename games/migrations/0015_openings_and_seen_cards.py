"""Let a game hold its opening moves, and the cards that it has shown."""

from typing import Any

from django.db import migrations, models

VERBS = ("undo", "redo", "restart", "finish", "hint", "advice", "verdict")
STOCK = 12


def _seen(deal: str, moves: Any) -> int:
    """The cards that these moves showed. Each is given as its number, `below` and effect."""
    dealt = (4 * "A23456789TJQK".index(card[0]) + "CDHS".index(card[1]) for card in deal.split())
    piles: list[list[int]] = [[] for _ in range(7)]
    for row in range(7):
        for pile in piles[row:]:
            pile.append(next(dealt))
    stock = list(dealt)
    # After each move: how many cards have been drawn at least once, and how many are face down.
    start = (0, tuple(range(7)))
    after, shown = dict[int, tuple[int, tuple[int, ...]]](), set[int]()
    for seq, below, effect in moves:
        drawn, down = after.get(below, start)
        source, size, turned = effect & 15, effect >> 8 & 31, effect >> 13
        if source == STOCK:
            shown.update(stock[drawn : drawn + size])
            drawn = min(drawn + size, len(stock))
        elif turned:
            down = (*down[:source], down[source] - 1, *down[source + 1 :])
            shown.add(piles[source][down[source]])
        after[seq] = drawn, down
    return sum(1 << card for card in shown)


def note_seen_cards(apps: Any, _editor: Any) -> None:
    games, actions = (apps.get_model("games", name).objects for name in ("Game", "Action"))
    for game, deal in list(games.filter(status="open", seq__gt=0).values_list("pk", "deal__cards")):
        moves = actions.filter(game=game).exclude(word__in=VERBS).order_by("seq")
        seen = _seen(deal, moves.values_list("seq", "below", "detail").iterator())
        games.filter(pk=game).update(seen=seen)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_drop_last_hint")]
    operations = [
        migrations.AddField("game", "opening", models.TextField(blank=True)),
        migrations.AddField("game", "seen", models.BigIntegerField(default=0)),
        migrations.RunPython(note_seen_cards, migrations.RunPython.noop),
    ]
