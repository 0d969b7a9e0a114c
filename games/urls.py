from datetime import date

from django.urls import path, register_converter

from games.views import (
    daily,
    levels,
    offline,
    own_data,
    protocol,
    real_pack,
    review,
    solution,
    standings,
    tables,
    worker,
)


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return day.isoformat()


class MonthConverter:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(f"{text}-01")

    def to_url(self, month: date) -> str:
        return f"{month:%Y-%m}"


register_converter(DayConverter, "day")
register_converter(MonthConverter, "month")

urlpatterns = [
    path("games/<uuid:key>/moves/", protocol.moves, name="moves"),
    path("games/<uuid:key>/table/", protocol.table, name="table"),
    path("games/<uuid:key>/hint/", protocol.hint, name="hint"),
    path("games/<uuid:key>/new-deal/", protocol.new_deal, name="new_deal"),
    path("games/<uuid:key>/review/", review.review, name="review"),
    path("games/<uuid:key>/retry/", review.retry, name="retry"),
    path("games/<uuid:key>/par/", levels.par, name="par"),
    path("games/<uuid:key>/", tables.one_game, name="game"),
    path("", tables.home, name="play"),
    path("grade/", levels.move_up, name="move_up"),
    path("practice/", tables.practice, name="practice"),
    path("deal/<int:draw>/<str:letters>/", tables.shared_deal, name="shared_deal"),
    path("deal/<int:draw>/<str:letters>/solution/", solution.solution, name="solution"),
    # Whatever is left of a link that was cut short gets the page that says so.
    path("challenge/", tables.challenge),
    path("challenge/<path:token>", tables.challenge, name="challenge"),
    path("daily/", daily.daily, name="daily"),
    path("daily/<day:day>/", daily.daily, name="daily_date"),
    path("daily/calendar/", daily.calendar, name="calendar"),
    path("daily/calendar/<month:month>/", daily.calendar, name="calendar_month"),
    path("service-worker.js", worker.script, name="worker"),
    path("offline/", worker.table, name="offline"),
    path("offline/no-network/", worker.no_network, name="no_network"),
    path("offline/standing/", offline.standing),
    path("offline/deals/", offline.deals),
    path("offline/games/", offline.games),
    path("board/", standings.board, name="board"),
    path("board/clean/", standings.clean_board, name="board_clean"),
    path("me/", standings.own_page, name="me"),
    path("me/download/", own_data.download, name="download"),
    path("me/delete/", own_data.delete, name="delete"),
    path("real-pack/", real_pack.real_pack, name="real_pack"),
]
