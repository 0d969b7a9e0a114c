from typing import Any

from games.engine import IllegalMove, State, legal_moves
from games.formats import GameRecord
from games.management.record_command import RecordCommand


class Command(RecordCommand):
    help = "Play each game's moves through the rules, and print where they lead."

    def answer(self, record: GameRecord, options: dict[str, Any]) -> dict[str, Any]:
        state, played, refusal = State(record.start), 0, {}
        try:
            for move in record.moves:
                state, _ = state.after_move(move)
                played += 1
        except IllegalMove as fault:
            refusal = {"reason": str(fault)}
        return {
            "status": "illegal" if refusal else "won" if state.position.won else "playing",
            "played": played,
            "score": state.score,
            "legal": [str(move) for move in legal_moves(state.position)],
            **refusal,
        }
