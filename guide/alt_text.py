"""A scene in words, for those who cannot see its picture."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import FOUNDATIONS, PILES, STOCK, WASTE, Place
from games.engine.describe import instructions
from games.wording import card_name, card_symbol
from guide.scenes import Scene


def alt_text(scene: Scene) -> str:
    sentences = []
    for arrow in scene.arrows:
        label = _("Good move: {move}") if arrow.advised else _("Weaker move: {move}")
        (move,) = instructions(scene.position, (arrow.move,))
        sentences.append(label.format(move=_spoken(move)))
    sentences += (_("Marked: {card}.").format(card=card_name(card)) for card in scene.ringed)
    homes = [faces for place, faces in scene.places.items() if place in FOUNDATIONS]
    if homes:
        tops = [card_name(top) for faces in homes for top in faces[-1:] if top is not None]
        sentences.append(_listed(_("Foundations"), tops))
    sentences += (_place(scene, place) for place in (STOCK, WASTE, *PILES) if place in scene.places)
    return " ".join(sentences)


def _spoken(text: str) -> str:
    for card in range(52):
        text = text.replace(card_symbol(card), card_name(card))
    return text


def _place(scene: Scene, place: Place) -> str:
    faces = scene.places[place][-scene.fan :] if place == WASTE else scene.places[place]
    parts = [card_name(card) for card in faces if card is not None]
    if down := faces.count(None):
        parts.insert(0, ngettext("{count} face down", "{count} face down", down).format(count=down))
    names = {STOCK: _("Stock"), WASTE: _("Waste")}
    return _listed(names.get(place) or _("Pile {number}").format(number=place + 1), parts)


def _listed(title: str, parts: list[str]) -> str:
    listed = ", ".join(parts) or _("empty")
    return f"{title}: {listed}."
