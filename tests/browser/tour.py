"""A walk through every page and dialog, in any language. Each stop yields its name."""

from datetime import timedelta

from django.utils import timezone

from games.engine import Position, Rules, write_cards, write_moves
from games.features.training import bank
from games.models import Puzzle
from games.puzzles import read_bank
from games.solver import most_home
from guide.pages import PAGES
from tests.support.deals import CLEAR_PILES, EASY_WIN, LOST, reference
from tests.support.visitor import PASSWORD
from tests.support.ways_in import PASSKEYS, PROVIDER, add_authenticator


def _press(table, selector):
    table.page.locator(f"{selector} >> visible=true").first.click()


def _visit(table, *urls):
    for url in urls:
        table.page.goto(url)
        yield url


def _dialog(table, selector, name):
    _press(table, selector)
    yield name
    table.page.keyboard.press("Escape")


def _hint(table):
    table.page.locator("#hint").click()
    table.page.wait_for_selector("#toast.of-cards:not([hidden])")


def _won(table):
    table.page.wait_for_selector("#won[open]")
    table.page.wait_for_load_state("networkidle")


def newcomer(table):
    page = table.page
    table.open()
    yield "first table"
    with page.expect_navigation():
        _press(table, "#toast-offer")
    table.still()
    yield "lesson"
    table.play("AC-F 6C-2 8D-4 2H-6 draw TD-5")
    yield "end of the lesson"
    table.open()
    _press(table, "[data-do=options]")
    yield "options"
    if page.locator("[value=looks]").is_visible():
        _press(table, "[value=looks]")
        yield "looks"
    page.keyboard.press("Escape")
    yield from _dialog(table, "[data-do=newDeal]", "new deal")
    page.keyboard.press("?")
    yield "keys"
    page.context.clear_cookies()
    yield from _visit(table, "/me/", "/board/", "/daily/calendar/", "/real-pack/", "/settings/")
    yield from _visit(table, "/language/")
    yield from _visit(table, "/practice/", "/practice/?deal=7H", "/deal/1/abc/", "/nowhere/")
    yield from _visit(table, "/accounts/login/", "/accounts/password/reset/", "/me/delete/")
    yield from _visit(table, f"/daily/{timezone.now().date() + timedelta(1)}/", "/accounts/signup/")
    page.locator("[name=username]").fill("a@b")
    page.locator("[name=email]").fill("a@b")
    page.locator("[name=password1]").fill("123")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    yield "refused sign-up"


def guide(table):
    for each in PAGES:
        table.page.goto(f"/how-to-play/{each.path}")
        yield each.name


def player(table):
    page = table.page
    table.practise(LOST.deal)
    _hint(table)
    yield "hint"
    _press(table, "#pause")
    yield "pause"
    _press(table, "#resume")
    table.saved().skip_to(LOST.moves)
    page.wait_for_selector("#go-back:not([hidden])")
    yield "stuck"
    _press(table, "[data-do=giveUp]")
    yield "give up"
    with page.expect_navigation():
        _press(table, "#give-up [value=yes]")
    table.still()
    yield "review"
    _press(table, "#details summary")
    page.locator("#details .help").scroll_into_view_if_needed()
    yield "details of the review"
    table.open(f"{page.url}?show=win")
    yield "a win in the review"
    table.open("/daily/")
    yield "daily"
    table.skip_to(EASY_WIN)
    _won(table)
    yield "won daily"
    table.practise(draw=3).skip_to(CLEAR_PILES + " draw" * 8)
    _press(table, "#finish")
    _won(table)
    yield "won"
    table.open(page.locator("#won [data-share]").get_attribute("data-share"))
    solution = page.locator("#solve").get_attribute("action")
    table.open(solution)
    yield "solution"


def training(table):
    page = table.page
    bank.load_shipped()
    for draw, stuck in ((1, True), (3, False)):
        puzzle = Puzzle.objects.filter(draw=draw, worse_move__regex="^$" if stuck else ".").first()
        table.open(f"/train/?puzzle={puzzle.key}")
        yield f"puzzle in Draw {draw}"
        table.play(puzzle.solution) if stuck else _press(table, "#give-up")
        page.wait_for_selector("#answer")
        yield f"answer in Draw {draw}"
    shipped = list(read_bank())
    left = [each for each in shipped if each.theme == "take-back" and not each.tempting][:4]
    for each in (*left, next(each for each in shipped if each.theme == "threes" and each.tempting)):
        moves = write_moves(filter(None, (*each.moves, each.tempting)))
        table.practise(write_cards(each.deal), each.draw).skip_to(moves)
        table.review(f"?theme={each.theme}")
        if each is left[0] or each.tempting:
            yield f"review of {each.theme}"
    with page.expect_navigation():
        _press(table, ".lesson .primary")
    table.still()
    yield "drill"
    table.play(str(each.tempting))
    page.wait_for_selector("#answer")
    yield "failed drill"
    page.goto("/me/")
    for summary in page.locator(
        "#training summary, #accuracy-1 summary, #puzzle-rating summary"
    ).all():
        summary.click()
    yield "habit"


def vegas(table):
    page, row = table.page, reference("vegas-draw1")[0]
    table.open("/?passes=3&draw=3").play("draw")
    yield "three passes"
    for _ in range(2):
        table.open("/?scoring=vegas").play("draw")
        _press(table, "[data-do=newDeal]")
        with page.expect_navigation():
            _press(table, "#leave [value=yes]")
    table.still().play("draw")
    yield "vegas"
    yield from _dialog(table, "[data-do=options]", "vegas options")
    yield from _dialog(table, "[data-do=newDeal]", "cash in")
    best = most_home(Position.dealt(row.cards, Rules.vegas(1)), 5).line
    table.practise(row.deal, scoring="vegas").skip_to("draw " * 24)
    yield "spent stock"
    table.skip_to(f"restart {write_moves(best)}")
    _hint(table)
    yield "vegas hint"
    table.review()
    yield "vegas review"
    page.goto("/me/")
    for summary in page.locator("#bank summary, #random-1p1v summary").all():
        summary.click()
    yield "bank"


def real_cards(table):
    page = table.open("/real-pack/coach/").page
    yield "coach for real cards"
    _press(table, "#enter")
    page.keyboard.type("0ksh")
    yield "a run"
    page.keyboard.type("n")
    yield "cards face down"
    page.keyboard.type("1")
    yield "a rank"
    page.keyboard.type("7")
    yield "a suit"
    page.keyboard.type("hn29cn35dn4jcn53sn69dn")
    yield "a foundation"
    page.keyboard.type("an2n")
    yield "the stock"
    _press(table, "#keypad [value='9']")
    page.keyboard.type("4c")
    yield "checking the table"
    table.tap("4C")
    yield "the waste and the stock"
    page.keyboard.type("n")
    _press(table, "#ask")
    page.wait_for_selector("#done")
    yield "advice"
    _press(table, "[data-do=end]")
    yield "ending"
    _press(table, "#result [value=lost]")
    page.wait_for_selector("[data-stage=counted]")
    yield "counted"


def simple(table):
    table.open("/simple/")
    yield "simple"
    _hint(table)
    yield "simple hint"
    yield from _dialog(table, "[data-do=more]", "simple, more")
    yield from _dialog(table, "[data-do=newDeal]", "simple, new deal")
    table.practise().skip_to(CLEAR_PILES)
    _press(table, "#finish")
    _won(table)
    yield "simple win"


def regular(table):
    """It needs `used_site.fill()`."""
    page = table.page
    page.goto("/accounts/login/")
    page.locator("[name=login]").fill("Robin")
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    table.still().play("draw")
    yield "a regular's table"
    yield from _visit(table, "/me/", "/board/", "/board/?winners=1", "/board/?streaks=1")
    yield from _visit(table, "/board/clean/?month=all", "/daily/calendar/", "/real-pack/")
    page.wait_for_selector(".shield", state="hidden")
    _press(table, "#pack-step")
    page.wait_for_selector("#pack-question")
    yield "real cards in play"
    yield from _visit(table, "/settings/", "/accounts/name/", "/accounts/email/", "/me/delete/")
    yield from _visit(table, "/accounts/password/change/", "/accounts/logout/")


def ways_in(table):
    """It needs the `provider` fixture."""
    page = table.page
    page.route("https://**", lambda route: route.abort())
    tools = page.context.new_cdp_session(page)
    add_authenticator(tools)
    yield from _visit(table, "/accounts/login/", "/accounts/signup/")
    _press(table, ".other-way button")
    page.locator("[name=sub]").fill("robin@example.org")
    page.keyboard.press("Enter")
    page.locator("[name=username]").fill("Robin")
    yield "choosing a name"
    page.keyboard.press("Enter")
    page.wait_for_selector("#toast a")
    yield "the offer of a passkey"
    _press(table, "#toast a")
    page.locator("[name=name]").fill("Robin")
    yield "adding a passkey"
    page.keyboard.press("Enter")
    page.wait_for_selector("#toast")
    yield from _visit(table, PASSKEYS)
    links = page.locator(".actions a").evaluate_all("links => links.map((each) => each.pathname)")
    yield from _visit(table, *links, f"{PASSKEYS}reauthenticate/", f"{PROVIDER}reauthenticate/")
    yield from _visit(table, PROVIDER, "/accounts/password/set/", "/accounts/no-proof/")


def offline(traveller):
    traveller.stock_up().go_offline()
    yield "offline table"
    _hint(traveller)
    yield "offline hint"
    yield from _dialog(traveller, "[data-do=options]", "offline options")
    traveller.play(CLEAR_PILES)
    _press(traveller, "#finish")
    traveller.page.wait_for_selector("#won[open]")
    yield "offline win"
    traveller.page.goto("/board/")
    yield "no network"
