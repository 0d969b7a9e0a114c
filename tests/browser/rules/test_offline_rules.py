"""The page as its own referee, against the engine."""

import json

from games.engine import Rules
from games.engine.cards import code
from games.engine.finish import finishing_line
from games.engine.notation import write_cards
from games.engine.position import PLACE_NAMES, Position
from games.engine.state import State
from games.solver import first_winnable
from games.solver.tips import by_tips
from tests.support.deals import reference
from tests.support.seeded import OTHER_RULES, aimless_game, shuffles

ON_PAGE = """async (text) => {
    const { isFinishable, isStuck, scoreIn, replay, afterAction } =
        await import("/static/js/rules/snapshot.js");
    const { finishingLine } = await import("/static/js/rules/finish.js");
    const { tipFor } = await import("/static/js/rules/tips.js");
    const faces = ({ state: { table } }) => Object.fromEntries(
        Object.entries(table.places).map(([at, ids]) => [at, ids.map((id) => table.faces[id])]));
    return JSON.stringify(JSON.parse(text).map(([deal, rules, words]) => {
        let game = replay({ deal, ...rules });
        return words.map((word) => {
            game = afterAction(game, { word, gap: 0 });
            const done = isFinishable(game) && afterAction(game, { word: "finish", gap: 0 });
            const finish = done &&
                [scoreIn(done), finishingLine(game.state.table).length, faces(done)];
            return [scoreIn(game), finish, isStuck(game), tipFor(game.state.table).word];
        });
    }));
}"""


def by_engine(deal, rules, moves):
    state, story = State(Position.dealt(deal, rules)), []
    for move in moves:
        state, _ = state.after_move(move)
        finish = state.finishable
        if finish:
            done = state.after_finish()
            faces = (list(map(code, cards)) for cards in done.position.places)
            places = dict(zip(PLACE_NAMES, faces, strict=True))
            finish = [done.score, len(finishing_line(state.position)), places]
        story.append([state.score, finish, state.stuck, str(next(by_tips(state.position), "draw"))])
    return story


def compare(table, games):
    listed = [
        [write_cards(deal), rules._asdict(), list(map(str, moves))] for deal, rules, moves in games
    ]
    on_page = json.loads(table.practise().page.evaluate(ON_PAGE, json.dumps(listed)))
    stories = [by_engine(*game) for game in games]
    for seen, story in zip(on_page, stories, strict=True):
        assert seen == story
    return stories


def test_score_finish_and_tips_agree_after_every_move_of_the_reference_games(table):
    stories = compare(
        table, [(row.cards, row.start.rules, row.line) for row in reference("won-games")]
    )
    assert len(stories) == 40
    assert sum(any(finish for _, finish, *_ in story) for story in stories) >= 35


def test_the_stuck_notice_agrees_on_lost_and_aimless_games(table):
    games = [(row.cards, row.start.rules, row.line) for row in reference("lost-games")[::5]]
    for seed in range(20):
        deal, moves = aimless_game(seed, rules := Rules((1, 3)[seed % 2]), 200)
        games.append((deal, rules, moves))
    assert sum(any(stuck for *_, stuck, _ in story) for story in compare(table, games)) >= 5


def test_all_agree_under_a_limit_and_in_vegas(table):
    games = []
    for seed, rules in enumerate(OTHER_RULES):
        _, deal, line = first_winnable(shuffles(seed), rules.draw, rules.passes)
        aimless, moves = aimless_game(seed, rules, 150)
        games += [(deal, rules, line), (aimless, rules, moves)]
    stories = compare(table, games)
    assert sum(any(finish for _, finish, *_ in story) for story in stories) >= 6
    assert sum(any(stuck for *_, stuck, _ in story) for story in stories) >= 3
