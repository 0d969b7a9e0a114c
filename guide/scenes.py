"""The moments that the guide pictures, played out by the engine."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from games.engine import (
    PLACE_NAMES,
    Card,
    Deck,
    Effect,
    Move,
    Place,
    Position,
    effect_of,
    play_all,
    read_deal,
    read_moves,
    read_stored_cards,
    visible_cards,
)

Faces = list[Card | None]
"""A place from bottom to top, with None for a card that lies face down."""


class ExampleGame(NamedTuple):
    draw: int
    deal: Deck
    moves: tuple[Move, ...]

    def after(self, played: int) -> Position:
        return play_all(Position.dealt(self.deal, self.draw), self.moves[:played])


class Arrow(NamedTuple):
    move: Move
    effect: Effect
    advised: bool


@dataclass(frozen=True)
class Scene:
    position: Position
    places: dict[Place, Faces]
    """What a player would see of the places in the picture."""
    arrows: tuple[Arrow, ...]
    ringed: tuple[Card, ...]
    fan: int


@cache
def _read(file: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((Path(__file__).parent / "data" / file).read_text(encoding="utf-8"))


def game(name: str) -> ExampleGame:
    entry = _read("games.toml")[name]
    return ExampleGame(entry["draw"], read_deal(entry["deal"]), read_moves(entry["moves"]))


@cache
def scene(name: str) -> Scene:
    """Raises IllegalMove if the rules forbid a move that leads here or has an arrow."""
    entry = _read("scenes.toml")[name]
    source = game(entry["game"])
    position = source.after(entry["after"])
    shown = map(PLACE_NAMES.index, entry.get("show", "").split() or PLACE_NAMES)
    places: dict[Place, Faces] = {place: [] for place in sorted(shown)}
    for spot in sorted(visible_cards(source.deal, position), key=lambda spot: spot.depth):
        if spot.place in places:
            places[spot.place].append(spot.face)
    arrows = tuple(
        Arrow(move, effect_of(position, move), advised=key == "move")
        for key in ("move", "instead")
        for move in read_moves(entry.get(key, ""))
    )
    ringed = read_stored_cards(entry.get("ring", ""))
    return Scene(position, places, arrows, ringed, entry.get("fan", position.draw))
