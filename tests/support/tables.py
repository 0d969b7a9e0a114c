"""Tables in play."""

from games.engine import WASTE

EXAMPLE = """Draw 3
Pile 1: KS QH JC
Pile 2: ? 6S 5D
Pile 3:
Pile 4: ? <9D> ? 7C 6D
Pile 5: ? ? 9C
Pile 6: ? ? ? ? ? 6C
Pile 7: ? ? ? ? 4H
Foundations: 2H AS
Waste: 8S 3C 7H"""


def forgetful(source, seen):
    """As a player remembers it, without some cards of the stock and the waste."""
    waste, stock = (
        [card if source.random() < 0.6 else None for card in cards] for cards in seen.places[WASTE:]
    )
    waste[-1:] = seen.places[WASTE][-1:]
    return seen._replace(places=(*seen.places[:WASTE], tuple(waste), tuple(stock)))
