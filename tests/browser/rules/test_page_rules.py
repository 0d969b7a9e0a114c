"""The page's own small rules, against the engine."""

import json
import random

import pytest
from django.utils import timezone

from games.engine import Rules
from games.engine.actions import Verb
from games.engine.cards import PACK, code
from games.engine.history import History
from games.engine.moves import DRAW, TARGET_NAMES, Move
from games.engine.position import PLACE_NAMES, Position
from games.engine.rules import IllegalMove, effect_of, legal_moves, play_all
from games.features.play.log import Log
from games.models import Deal, Game
from games.solver import first_winnable
from games.solver.lines import positions_along
from tests.support.deals import reference
from tests.support.positions import position, safe_moves
from tests.support.seeded import aimless_game, shuffles

VERBS = (Verb.UNDO, Verb.REDO, Verb.RESTART, Verb.HINT)


def as_table(here):
    return {
        "places": dict(zip(PLACE_NAMES, map(list, here.places), strict=True)),
        "down": dict(zip(PLACE_NAMES, here.down, strict=False)),
        "faces": [code(card) for card in PACK],
        "draw": here.draw,
        "passesLeft": here.passes_left,
        "vegas": here.rules.is_vegas,
    }


def engine_effects(here, moves):
    effects = {}
    for move in moves:
        try:
            source, target, size, turned = effect_of(here, move)
            effects[str(move)] = [PLACE_NAMES[source], PLACE_NAMES[target], size, turned]
        except IllegalMove:
            continue
    return effects


@pytest.mark.drill
def test_the_fit_rule_agrees_with_the_engine_on_every_card_and_place(table):
    positions = [play_all(row.start, row.line[:-15]) for row in reference("won-games")]
    for seed in range(160):
        deal, moves = aimless_game(seed, rules := (1, 3, Rules(1, 1), Rules(3, 2))[seed % 4], seed)
        positions.append(play_all(Position.dealt(deal, rules), moves))
    moves = [DRAW, *(Move(card, to) for card in PACK for to in TARGET_NAMES)]
    on_page = table.open().page.evaluate(
        """async ([tables, words]) => {
            const { effectOf } = await import("/static/js/rules/moves.js");
            return tables.map((table) => Object.fromEntries(
                words.map((word) => [word, effectOf(table, word)]).filter(([, fits]) => fits)));
        }""",
        [[as_table(here) for here in positions], [str(move) for move in moves]],
    )
    assert on_page == [engine_effects(here, moves) for here in positions]


def wandering_game(start, line, deal, seed):
    """Along a won game, with detours, hints, undos, redos and restarts, some of them refused."""
    source, game = random.Random(seed), Game.of(Deal.of(deal), start.rules)
    log, plays, story = Log(game), [], []
    on_line = dict(zip(positions_along(start, line), line, strict=False))
    while len(story) < 350 and game.is_open:
        here = game.state.position
        legal = legal_moves(here) or [DRAW]
        choices = [on_line.get(here, Verb.UNDO), source.choice(legal), *VERBS]
        (play,) = source.choices(choices, [60, 6, 8, 8, 2, 3])
        for each in [play, *[Verb.UNDO] * (play == Verb.RESTART and source.random() < 0.9)]:
            word, price = str(each).replace("hint", "shown"), game.state.hint_price
            try:
                log.add(each, timezone.now())
            except IllegalMove:
                story.append((word, price, None))
                continue
            plays.append(each)
            history, table = History(plays), as_table(game.state.position)
            safe = [move.card for move in safe_moves(game.state.position)]
            figures = [game.state.score, game.moves, history.place, len(history.steps)]
            figures.append(table["passesLeft"])
            story.append((word, price, [table["places"], table["down"], figures, safe]))
    return as_table(start), story


def test_history_score_and_safe_cards_agree_with_the_engine(table):
    wins = [(row.start, row.line, row.cards) for row in reference("won-games")[::4]]
    for rules in (Rules(1, 3), Rules(3, 3), Rules.vegas(1), Rules.vegas(3)):
        _, deal, line = first_winnable(shuffles(1), rules.draw, rules.passes)
        wins.append((Position.dealt(deal, rules), line, deal))
    games = [wandering_game(*win, seed) for seed, win in enumerate(wins)]
    on_page = table.practise().page.evaluate(
        """async (text) => {
            const { after, scoreOf, standing } = await import("/static/js/rules/history.js");
            const { safeCards } = await import("/static/js/rules/moves.js");
            return JSON.stringify(JSON.parse(text).map(([table, story]) => {
                let state = { table, steps: [], place: 0, penalty: 0 };
                return story.map(([word, price]) => {
                    const next = after({ ...state, price }, { word });
                    if (!next) return null;
                    state = next;
                    const { table, place, steps } = state;
                    const figures = [scoreOf(state), standing(state).length, place, steps.length];
                    figures.push(table.passesLeft);
                    return [table.places, table.down, figures, safeCards(table)];
                });
            }));
        }""",
        json.dumps(games),
    )
    for (_, story), seen in zip(games, json.loads(on_page), strict=True):
        assert seen == [result for *_, result in story]
    made = [(word, result) for _, story in games for word, _, result in story if result]
    assert {"undo", "redo", "restart", "shown"} <= {word for word, _ in made}
    assert {result[2][-1] for _, result in made} == {None, 0, 1, 2}
    assert max(card for _, result in made for card in result[3]) > 30


TAPS = [
    ("an ace goes home", position("AH", "2S"), "AH", "F1"),
    ("a safe card goes home", position("4H", "5S", home="3H 3S 3C AD"), "4H", "F1"),
    ("a card that may be needed goes to a pile", position("4H", "5S", home="3H 3S"), "4H", "2"),
    ("with no pile it goes home", position("4H", home="3H"), "4H", "F1"),
    ("on a face-up card it prefers home", position("5C 4H", "5S", home="3H"), "4H", "F1"),
    ("the waste is not such a card", position("5S", waste="9C 4H", home="3H"), "4H", "1"),
    ("taps visit each pile in turn", position("5S", "4H", "5C"), "4H", "3"),
    ("a king takes an empty pile", position("2C | KH"), "KH", "2"),
    ("a king stays in an empty place", position("KH QS"), "KH", None),
    ("nowhere to go", position("9H"), "9H", None),
]


def test_a_tap_picks_the_best_place(table):
    chosen = table.open().page.evaluate(
        """async (taps) => {
            const { bestTarget } = await import("/static/js/rules/moves.js");
            return taps.map(([table, face]) => bestTarget(table, table.faces.indexOf(face)));
        }""",
        [[as_table(here), face] for _, here, face, _ in TAPS],
    )
    assert dict(zip([tap[0] for tap in TAPS], chosen, strict=True)) == {
        name: place for name, _, _, place in TAPS
    }
