"""The rules of Klondike, in the standard library alone. docs/library.md shows them in use."""

from games.engine.actions import AIDS, NOTES, Play, Verb, read_logged, read_offline, read_posted
from games.engine.cards import PACK, Card, Deck, code, from_letters, shuffled, to_letters
from games.engine.clock import ClockSignal, Stopwatch
from games.engine.finish import finishing_line
from games.engine.history import History, standing
from games.engine.moves import DRAW, Effect, Line, Move
from games.engine.notation import (
    Unreadable,
    read_deal,
    read_draw,
    read_moves,
    read_short_deal,
    read_stored_cards,
    write_cards,
    write_moves,
)
from games.engine.position import (
    FOUNDATIONS,
    PILES,
    PLACE_NAMES,
    STOCK,
    WASTE,
    Place,
    Position,
)
from games.engine.rules import (
    RULES_VERSION,
    IllegalMove,
    carry_out,
    effect_of,
    effects_along,
    legal_moves,
    play,
    play_all,
)
from games.engine.ruleset import DRAWS, PASSES, Rules, Scoring
from games.engine.seen import Seen, follow, showing
from games.engine.state import State, UndoInfo
from games.engine.visible import VisibleCard, visible_cards
