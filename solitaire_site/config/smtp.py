"""Django's SMTP backend, with a greeting that strict mail servers accept."""

import smtplib
from typing import Any

from django.conf import settings
from django.core.mail.backends import smtp


class EmailBackend(smtp.EmailBackend):
    def connection_class(self, host: str, port: int, **options: Any) -> smtplib.SMTP:
        # Django greets with the machine's name, even if that is one word. Given no name,
        # smtplib uses the full one, or else the machine's address.
        name = settings.SITE_URL.hostname if settings.SITE_URL else None
        is_domain = name and "." in name and not name.replace(".", "").isdecimal()
        options["local_hostname"] = name if is_domain else None
        return (smtplib.SMTP_SSL if self.use_ssl else smtplib.SMTP)(host, port, **options)
