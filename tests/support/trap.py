"""A deal with one plain way to go wrong."""

from games.engine.notation import read_deal, read_moves, write_moves
from games.engine.position import Position

TRAP_DEAL = (
    "6D 9C 7D 2D 3S KH TS 7H 5H TC QC 2C AH 8S 5D 9H JD 2S 4D 6S AC AD 4H TD 8D 8H "
    "8C JS AS KC 3C 7S QS 5S 9S 3D 7C JH JC QD 2H 5C 4C KD KS 3H 6H 9D TH 6C QH 4S"
)
TRAP = Position.dealt(read_deal(TRAP_DEAL), 1)
SAFE = read_moves(
    f"draw AS-F {'draw ' * 32} 7C-6 6D-6 {'draw ' * 5} 5C-6 {'draw ' * 3} KS-1 {'draw ' * 6} "
    "QH-1 JS-1 4H-6 7H-3 8H-2 TD-1 AC-F"
)
(BLUNDER,) = read_moves("6C-3")
"""It takes the seven that the six of spades needs."""
TRAPPED = write_moves((*SAFE, BLUNDER))
