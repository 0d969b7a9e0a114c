from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from accounts.auth import addresses
from accounts.models import User


class Command(BaseCommand):
    help = "Print a link with which a member chooses a new password. It works once, for three days."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("member", help="their name or email address")

    def handle(self, *args: Any, **options: Any) -> None:
        login = options["member"]
        user = next(iter(addresses.owners(login)), None) or User.objects.meant_by(login)
        if user is None or not user.is_active:
            raise CommandError(f"No active member has the name or address {login!r}.")
        parts = [user_pk_to_url_str(user), default_token_generator.make_token(user)]
        path = reverse("account_reset_password_from_key", args=parts)
        if settings.SITE_URL:
            self.stdout.write(settings.SITE_URL.geturl() + path)
        else:
            self.stderr.write("SITE_URL is not set, so put the site's address before this path.")
            self.stdout.write(path)
