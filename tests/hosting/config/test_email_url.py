"""Each form of EMAIL_URL, through a real and strict SMTP server on loopback."""

import socket
import ssl
from contextlib import contextmanager
from smtplib import SMTPNotSupportedError
from urllib.parse import quote, urlsplit

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail
from django.core.mail.utils import DNS_NAME

from solitaire_site.config.email_url import parse
from tools.harness.proxies import certify
from tools.harness.servers import free_port

PASSWORD = "a/b?c#d@e%f+ g"
LOGIN = f"ann%40example.org:{quote(PASSWORD, safe='')}"
# The server does not notice TLS that began with the connection, and warns of sign-in without it.
pytestmark = pytest.mark.filterwarnings("ignore:::aiosmtpd")


class StrictServer:
    def __init__(self):
        self.logins, self.greetings, self.mails = [], [], 0

    async def handle_EHLO(self, server, session, envelope, name, replies):  # noqa: N802
        if "." not in name:
            return ["504 Need a fully qualified name"]
        session.host_name = name
        self.greetings.append(name)
        return replies

    async def handle_HELO(self, *_):  # noqa: N802
        return "504 Need a fully qualified name"

    async def handle_DATA(self, *_):  # noqa: N802
        self.mails += 1
        return "250 OK"

    def __call__(self, server, session, envelope, mechanism, given):
        is_encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.logins.append((given.login.decode(), given.password.decode(), is_encrypted))
        return AuthResult(success=True)


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    certify(folder := tmp_path_factory.mktemp("tls"))
    return folder


@pytest.fixture
def mail_server(certificates, settings, monkeypatch):
    """Starts a server, and points the site at it from a machine with a one-word name."""
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates / "cert.pem"))
    monkeypatch.setattr(socket, "getfqdn", lambda *_: "box")
    monkeypatch.setattr(DNS_NAME, "_fqdn", "box", raising=False)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificates / "cert.pem", certificates / "key.pem")

    @contextmanager
    def start(url, offers=None):
        seen, port = StrictServer(), free_port()
        options = {"authenticator": seen, "auth_require_tls": False} | (
            {offers: tls} if offers else {}
        )
        server = Controller(seen, "127.0.0.1", port, ready_timeout=30, **options)
        for name, value in parse(f"{url}127.0.0.1:{port}").items():
            setattr(settings, name, value)
        server.start()
        try:
            yield seen
        finally:
            server.stop()

    return start


def send():
    send_mail("Hello", "A test.", None, ["robin@example.org"])


@pytest.mark.parametrize(
    ("scheme", "offers"),
    [("smtp+tls", "tls_context"), ("smtp+ssl", "ssl_context"), ("smtps", "ssl_context")],
)
def test_the_password_arrives_whole_and_encrypted(mail_server, scheme, offers):
    with mail_server(f"{scheme}://{LOGIN}@", offers) as seen:
        send()
    assert (seen.logins, seen.mails) == ([("ann@example.org", PASSWORD, True)], 1)


def test_a_server_with_no_starttls_never_sees_the_password(mail_server):
    with mail_server(f"smtp+tls://{LOGIN}@") as seen, pytest.raises(SMTPNotSupportedError):
        send()
    assert seen.logins == []


def test_a_server_that_is_not_trusted_never_sees_the_password(mail_server, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with mail_server(f"smtp+tls://{LOGIN}@", "tls_context") as seen, pytest.raises(ssl.SSLError):
        send()
    assert seen.logins == []


@pytest.mark.parametrize(
    ("site_url", "greeting"),
    [("https://cards.example.org", "cards.example.org"), ("http://10.0.0.2", "["), (None, "[")],
)
def test_a_strict_server_accepts_the_greeting(mail_server, settings, site_url, greeting):
    settings.SITE_URL = site_url and urlsplit(site_url)
    with mail_server("smtp://") as seen:
        send()
    assert (seen.greetings[0].startswith(greeting), seen.mails) == (True, 1)


@pytest.mark.parametrize(
    ("url", "remedy"),
    [
        ("smtp://ann:hush@mail.example.org:587/?tls=True", "no path or options"),
        ("smtp://ann:hush@mail.example.org:587", "unencrypted"),
        ("smtp+tls://ann:hu/hush@mail.example.org:587", "%2F for /"),
        ("smtp+tls://ann:12/hush@mail.example.org:587", "%2F for /"),
        ("smtp+tls://ann:hush#1@mail.example.org:587", "%23 for #"),
        ("smtp+tls://ann:hushü@mail.example.org:587", "ASCII"),
        ("smtp+tls://ann:hush%C3%BC@mail.example.org:587", "ASCII"),
        ("smtp+tls://ann:hush@mail.example.org:465", r"Begin it with smtp\+ssl"),
        ("smtps://ann:hush@mail.example.org:587", r"Begin it with smtp\+tls"),
        ("smtp+tls://ann@mail.example.org", "both a user and a password"),
        ("imap://ann:hush@mail.example.org:143", "Write it like"),
    ],
)
def test_what_would_be_misread_is_refused_without_its_password(url, remedy):
    with pytest.raises(ImproperlyConfigured, match=remedy) as refusal:
        parse(url)
    assert "hush" not in str(refusal.value)


def test_each_scheme_has_its_usual_port():
    ports = [parse(f"{each}://host")["EMAIL_PORT"] for each in ("smtp", "smtp+tls", "smtp+ssl")]
    assert ports == [25, 587, 465]


def test_mail_files_go_to_the_named_folder_which_only_its_owner_reads(tmp_path):
    folder = tmp_path / "mail"
    assert parse(f"filemail://{folder}")["EMAIL_FILE_PATH"] == str(folder)
    assert folder.stat().st_mode & 0o777 == 0o700
    folder.chmod(0o755)
    with pytest.raises(ImproperlyConfigured, match="Other users can read"):
        parse(f"filemail://{folder}")
