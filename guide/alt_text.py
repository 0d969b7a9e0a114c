"""A scene in words, for those who cannot see its picture."""

from games.engine import FOUNDATIONS, PILES, STOCK, WASTE, Move, Place, Position, effect_of, name
from guide.scenes import Scene


def alt_text(scene: Scene) -> str:
    sentences = [
        f"{'A gold' if arrow.advised else 'A broken'} arrow shows "
        f"{_describe(scene.position, arrow.move)}"
        for arrow in scene.arrows
    ]
    sentences += (f"The {name(card)} is ringed" for card in scene.ringed)
    homes = [faces for place, faces in scene.places.items() if place in FOUNDATIONS]
    if homes:
        tops = [name(top) for faces in homes for top in faces[-1:] if top is not None]
        sentences.append(f"Foundations: {', '.join(tops) or 'empty'}")
    sentences += (_place(scene, place) for place in (STOCK, WASTE, *PILES) if place in scene.places)
    return ". ".join(sentences) + "."


def _place(scene: Scene, place: Place) -> str:
    faces = scene.places[place][-scene.fan :] if place == WASTE else scene.places[place]
    parts = [name(card) for card in faces if card is not None]
    if down := faces.count(None):
        parts.insert(0, f"{down} face down")
    title = {STOCK: "Stock", WASTE: "Waste"}.get(place, f"Pile {place + 1}")
    return f"{title}: {', then '.join(parts) or 'empty'}"


def _describe(position: Position, move: Move) -> str:
    """As in "moving the seven of hearts onto the eight of clubs"."""
    source, target, _, _ = effect_of(position, move)
    if STOCK in (source, target):
        return "turning the stock" if source == STOCK else "turning the waste over"
    if target in FOUNDATIONS:
        return f"moving the {name(move.card)} to its foundation"
    pile = position.places[target]
    where = f"onto the {name(pile[-1])}" if pile else "to an empty pile"
    return f"moving the {name(move.card)} {where}"
