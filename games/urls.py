from datetime import date

from django.urls import include, path, register_converter

from games.engine.ruleset import CODE, Rules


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


class RulesConverter:
    regex = CODE

    def to_python(self, code: str) -> Rules:
        return Rules.from_code(code)

    def to_url(self, rules: Rules) -> str:
        return rules.code


register_converter(RulesConverter, "rules")
register_converter(DayConverter, "day")
register_converter(MonthConverter, "month")

# The table comes first, because its moves are most of all requests.
FEATURES = ("table", "review", "daily", "offline", "boards", "players", "real_cards", "training")
urlpatterns = [path("", include(f"games.features.{name}.urls")) for name in FEATURES]
