import json
from random import SystemRandom
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine import DRAWS, Position, Rules, write_cards, write_moves
from games.management.record_command import add_rule_arguments
from games.solver import RATED, Grade, candidates, first_of_grade, solve_position

SECONDS = 10


class Command(BaseCommand):
    help = "Print fresh Winnable deals of one grade, each with a winning line."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        default = " (default: %(default)s)"
        grades = [grade.value for grade in RATED]
        parser.add_argument("--draw", type=int, choices=DRAWS, default=1, help=f"cards{default}")
        add_rule_arguments(parser)
        parser.add_argument("--grade", choices=grades, default=grades[0], help=f"level{default}")
        parser.add_argument("--count", type=int, default=1, metavar="N", help=f"deals{default}")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["count"] < 1:
            raise CommandError("--count must be 1 or more.")
        rules, grade = Rules(options["draw"], options["passes"]), Grade(options["grade"])
        deals = candidates(SystemRandom(), rules, grade)
        for _ in range(options["count"]):
            _, deal, line = first_of_grade(deals, rules.draw, grade, rules.passes)
            line = solve_position(Position.dealt(deal, rules), SECONDS, short=True).line or line
            found = {"deal": write_cards(deal), "grade": grade, "line": write_moves(line)}
            self.stdout.write(json.dumps(found))
