"""nginx and PgBouncer on loopback, as a host would set them in front of the site and database."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from tools.harness.servers import ROOT, free_port, listens, wait_until

_NGINX = """
daemon off; master_process off; pid pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; scgi_temp_path .; uwsgi_temp_path .;
    {upstream}
    server {{
        listen 127.0.0.1:{port};
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        location / {{
            {documented}
            {more}
        }}
    }}
}}
"""
UNBUFFERED = "proxy_request_buffering off; proxy_buffering off;"

_PGBOUNCER = """
[databases]
* = host={url.hostname} port={url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 3
"""


def certify(folder: Path) -> None:
    """Write key.pem and cert.pem, for 127.0.0.1."""
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=cards"
    command = ["openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


@contextmanager
def nginx(port: int, site: str, more: str = "") -> Iterator[Path]:
    """The manual's nginx, at https://127.0.0.1:port. Yields the certificate to trust."""
    with _nginx(f"{port} ssl", site, more, upstream="") as certificate:
        yield certificate


@contextmanager
def balancer(ports: Sequence[int]) -> Iterator[str]:
    """The manual's nginx over plain http, in front of the sites on these ports. Yields its URL."""
    servers = "".join(f"server 127.0.0.1:{each};" for each in ports)
    with _nginx(port := free_port(), "http://sites", "", f"upstream sites {{ {servers} }}"):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def _nginx(port: object, site: str, more: str, upstream: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        certify(folder)
        manual = (ROOT / "docs/hosting.md").read_text()
        location = manual.partition("location / {")[2].partition("}")[0]
        documented = location.replace("http://127.0.0.1:8000", site)
        conf = _NGINX.format(port=port, documented=documented, more=more, upstream=upstream)
        (folder / "conf").write_text(conf)
        with _running(folder, "nginx", "-e", "stderr", "-p", name, "-c", "conf"):
            yield folder / "cert.pem"


@contextmanager
def pgbouncer(database_url: str) -> Iterator[str]:
    """The URL of that database through a small pool in transaction mode."""
    url, port = urlsplit(database_url), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "conf").write_text(_PGBOUNCER.format(url=url, port=port))
        (folder / "users").write_text(f'"{url.username}" "{url.password or ""}"\n')
        as_user = ["-u", "postgres"] if os.geteuid() == 0 else []  # It refuses to run as root.
        with _running(folder, "pgbouncer", "-q", *as_user, "conf"):
            yield url._replace(netloc=f"{url.username}@127.0.0.1:{port}").geturl()


@contextmanager
def _running(folder: Path, program: str, *arguments: str) -> Iterator[None]:
    path = shutil.which(program, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    if path is None:
        raise RuntimeError(f"{program} was not found. On Debian: apt install {program}")
    with subprocess.Popen([path, *arguments], cwd=folder) as process:
        try:
            wait_until(lambda: process.poll() is not None or listens(psutil.Process(process.pid)))
            yield
        finally:
            process.terminate()
