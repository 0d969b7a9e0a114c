"""Settings that come from the environment, each refused with its remedy when it is bad."""

import os
import secrets
import sys
from contextlib import suppress
from email.utils import parseaddr
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.files import locks
from django.core.validators import validate_email
from django.http.request import split_domain_port

from solitaire_site import private_files

GENERATED_KEY_PREFIX = "generated-"

_SWITCH = {"1": True, "true": True, "yes": True, "on": True}
_SWITCH |= {"0": False, "false": False, "no": False, "off": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str, default: bool = False) -> bool:
    value = text(name, str(default)).lower()
    if value not in _SWITCH:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to true or false.")
    return _SWITCH[value]


def number(name: str, default: int, least: int = 1, most: int = 100_000) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set a whole number, {least} or more.")
    if int(value) > most:
        raise ImproperlyConfigured(f"{name} is {value}. Set it to {most} or less.")
    return int(value)


def data_dir(default: Path) -> Path:
    folder = Path(text("DATA_DIR", str(default))).expanduser().resolve()
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"Cannot write to {folder}. Set DATA_DIR to a writable folder.")
    return folder


def is_strong(key: str) -> bool:
    return len(key) >= 50 and len(set(key)) >= 5


def secret_key(folder: Path) -> str:
    if key := text("SECRET_KEY"):
        if not is_strong(key):
            raise ImproperlyConfigured(
                "SECRET_KEY is too easy to guess. Make one of 50 characters or more with: "
                'python -c "import secrets; print(secrets.token_urlsafe(50))"'
            )
        return key
    path = folder / "secret_key"
    with suppress(OSError, ValueError):
        if not path.exists():
            _generate_key(path)
        private_files.restrict(path)
        if key := path.read_text().strip():
            return key
    raise ImproperlyConfigured(
        f"{path} is empty or cannot be read. Mend its owner, delete it, or set SECRET_KEY."
    )


def _generate_key(path: Path) -> None:
    """Processes that start together take turns, so that they agree on one key."""
    with path.with_suffix(".lock").open("wb") as turn:
        locks.lock(turn, locks.LOCK_EX)
        if not path.exists():
            with private_files.writing(path) as file:
                file.write(f"{GENERATED_KEY_PREFIX}{secrets.token_urlsafe(50)}".encode())


def site_url() -> SplitResult | None:
    value = text("SITE_URL").rstrip("/")
    if not value:
        return None
    with suppress(ValueError):
        url = urlsplit(value.lower())
        bare = value.lower() == f"{url.scheme}://{url.netloc}" and url.port != 0
        if url.scheme in ("http", "https") and bare and split_domain_port(url.netloc)[0]:
            # Browsers leave the usual port out of the origin that they send.
            usual = ":443" if url.scheme == "https" else ":80"
            return url._replace(netloc=url.netloc.removesuffix(usual))
    raise ImproperlyConfigured(
        f"SITE_URL is {value!r}. Set it to the site's address, like https://cards.example.org"
    )


def allowed_hosts() -> list[str]:
    names = text("ALLOWED_HOSTS").lower().replace(",", " ").split()
    for name in names:
        if name != "*" and split_domain_port(name) != (name, ""):
            raise ImproperlyConfigured(
                f"ALLOWED_HOSTS holds {name!r}. List bare names, like cards.lan,192.168.1.20"
            )
    return names


def cores() -> int:
    """How many this process may use, which can be fewer than the machine has."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def sender(default: str) -> str:
    value = text("EMAIL_FROM")
    if value and ("@" not in parseaddr(value)[1] or not value.isprintable()):
        raise ImproperlyConfigured(
            f"EMAIL_FROM is {value!r}. Write it like Solitaire <cards@example.org>"
        )
    return value or default


def contact() -> str:
    value = text("CONTACT_EMAIL")
    with suppress(ValidationError):
        if value:
            validate_email(value)
        return value
    raise ImproperlyConfigured(f"CONTACT_EMAIL is {value!r}. Write it like cards@example.org")
