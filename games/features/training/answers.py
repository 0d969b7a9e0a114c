"""Judges a try, and chooses what to say about it."""

from games import tasks
from games.engine import Line, read_moves, write_moves
from games.engine.describe import as_played
from games.features.review.lessons import line_for_page
from games.judge import explain
from games.judge.reasons import reason_for
from games.models import Exercise, Mistake
from games.puzzles import AS_GOOD, Answer


def judged(exercise: Exercise, line: Line) -> Answer:
    """An empty line means that the player asked for the answer."""
    seen = exercise.seen
    if not line:
        return Answer(is_right=False, chance=0, best=0)
    slack = min(AS_GOOD, exercise.cost / 2) if isinstance(exercise, Mistake) else AS_GOOD
    asked = exercise.position, sorted(seen.known), write_moves(line), exercise.solution, slack
    return Answer(*tasks.answer.ask(*asked))


def explained(exercise: Exercise, line: Line, answer: Answer) -> dict[str, object]:
    if answer.is_right:
        return {"is_right": True}
    seen, solution = exercise.seen, read_moves(exercise.solution)
    table = seen.imagined()
    # The card that the solution turns up stays face down.
    steps = [
        step._replace(effects=tuple(each._replace(turned=False) for each in step.effects))
        for step in explain.steps_of(table, solution)
    ]
    context: dict[str, object] = {"line": line_for_page(steps), "gave_up": not line}
    if line and line[0] == exercise.worse:
        why = explain.why(reason_for(seen, line[0], solution))
        context |= {"played": as_played(table, line[0]), "why": why}
    own, best = (round(100 * each) for each in (answer.chance, answer.best))
    return context | {"chances": (own, best) if own < best else None}
