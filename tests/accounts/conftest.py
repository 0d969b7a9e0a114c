from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller

from tests.support.account import Inbox, sign_up
from tools.harness.servers import free_port


class _Postman:
    def __init__(self, inbox):
        self.inbox = inbox

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.inbox.is_down:
            return "451 Try again later"
        message = message_from_bytes(envelope.content, policy=policy.default)
        for email in envelope.rcpt_tos:
            self.inbox[email].append(f"{message['Subject']}\n\n{message.get_content()}")
        return "250 OK"


@pytest.fixture
def inbox(settings):
    """What a real SMTP server on loopback has been sent."""
    inbox = Inbox()
    server = Controller(_Postman(inbox), "127.0.0.1", free_port(), ready_timeout=30)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port
    server.start()
    yield inbox
    server.stop()


@pytest.fixture
def robin(guest, inbox):
    """A member who has been sent their first mail."""
    sign_up(guest)
    return guest
