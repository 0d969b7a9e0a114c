"""Turns EMAIL_URL into Django's mail settings, or refuses it with a remedy."""

from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

from accounts.site import is_loopback

_BACKEND = "django.core.mail.backends.{}.EmailBackend"
_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465, "smtps": 465}
_FORMS = "Write it like smtp+tls://user:password@host:587 or smtp+ssl://user:password@host:465"


def parse(text: str) -> dict[str, Any]:
    if text in ("", "consolemail://"):
        return {"EMAIL_BACKEND": _BACKEND.format("console")}
    if text == "dummymail://":
        return {"EMAIL_BACKEND": _BACKEND.format("dummy")}
    if text.startswith("filemail:///"):
        folder = _private_folder(text.removeprefix("filemail://"))
        return {"EMAIL_BACKEND": _BACKEND.format("filebased"), "EMAIL_FILE_PATH": folder}
    url, port = _split(text)
    is_ssl, is_tls = url.scheme in ("smtp+ssl", "smtps"), url.scheme == "smtp+tls"
    user, password = unquote(url.username or ""), unquote(url.password or "")
    if port == 465 and not is_ssl:
        raise _refusal("Port 465 is encrypted from the start. Begin it with smtp+ssl://")
    if port in (25, 587) and is_ssl:
        raise _refusal(f"Port {port} is encrypted by STARTTLS. Begin it with smtp+tls://")
    if bool(user) != bool(password):
        raise _refusal(f"Give both a user and a password, or neither. {_FORMS}")
    if password and not (is_ssl or is_tls or is_loopback(str(url.hostname))):
        raise _refusal(f"smtp:// would send the password unencrypted. {_FORMS}")
    if not (user + password).isascii():
        raise _refusal(
            "Python can sign in to a mail server only with ASCII letters, digits and signs. "
            "Give the mail account a name and password with no others."
        )
    return {
        "EMAIL_BACKEND": "solitaire_site.config.smtp.EmailBackend",
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_SSL": is_ssl,
        "EMAIL_USE_TLS": is_tls,
    }


def _private_folder(path: str) -> str:
    """Make the folder for mail files. They hold reset links, so only its owner may read it."""
    if "?" in path or "#" in path:
        raise _refusal("filemail:///folder takes no options.")
    folder = Path("/", unquote(path).lstrip("/"))
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as fault:
        raise _refusal(f"{folder} cannot be made: {fault.strerror}.") from None
    if folder.stat().st_mode & 0o077:
        raise _refusal(f"Other users can read {folder}. Name a new folder, or chmod it to 700.")
    return str(folder)


def _split(text: str) -> tuple[SplitResult, int]:
    """The parts and the port. No refusal quotes the text, which holds a password."""
    encode = "Percent-encode special characters in the password: %2F for /, %3F for ?, %23 for #."
    try:
        url = urlsplit(text)
        port = _PORTS[url.scheme] if url.port is None else url.port
    except (KeyError, ValueError):
        raise _refusal(f"{_FORMS}. {encode}") from None
    if url.scheme not in _PORTS or not url.hostname or not port:
        raise _refusal(_FORMS)
    if url.path.strip("/") or url.query or url.fragment:
        raise _refusal(f"It takes no path or options. {_FORMS}. {encode}")
    return url, port


def _refusal(remedy: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"EMAIL_URL cannot be used. {remedy}")
