from typing import Any

from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's own, with the marks of games/wording, and only for the site's source."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *("--keyword=ngettext_noop:1,2", "--keyword=pgettext_noop:1c,2"),
    ]

    def handle(self, *args: Any, **options: Any) -> None:
        ignored = ["built", "data", "node_modules", "requirements", "tests", "tools", "build.js"]
        options |= {"ignore_patterns": ignored, "add_location": "file", "no_obsolete": True}
        super().handle(*args, **options)
