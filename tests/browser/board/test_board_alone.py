"""The board plays by whatever rules it is given, with no game and no server behind it."""

from tests.support.deals import EASY

ANYTHING_GOES = """async () => {
    const { Board } = await import("/static/js/board/board.js");
    const { faceUp, forward, PILES, placeOf, readCards } =
        await import("/static/js/cards/position.js");
    const felt = document.getElementById("felt");
    const board = new Board(felt, 1, document.getElementById("announcer"));
    let table = { ...readCards(felt), draw: 1 };
    board.connect({
        isPlayable: () => true,
        movable: (place) => faceUp(table, place).slice(-1),
        targets: () => PILES,
        drop(id, place) {
            table = forward(table, [placeOf(table, id), place, 1, 0]);
            board.update(table);
        },
    });
    board.update(table);
}"""


def test_the_board_takes_other_rules_from_mouse_and_keyboard(table):
    page = table.page
    page.route("**/built/table.js", lambda route: route.abort())
    page.goto(f"/practice/?draw=1&deal={EASY}")
    page.evaluate(ANYTHING_GOES)
    table.still().drag("AC", "2")
    table.expect_at("AC", "2")
    for key in ("2", "Space", "7"):
        page.keyboard.press(key)
    table.expect_at("AC", "7")
