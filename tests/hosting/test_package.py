"""The wheel holds the whole site, and serves it away from the checkout."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from django.conf import settings

from tools.harness.languages import check_languages
from tools.harness.player import Client, Player
from tools.harness.servers import ROOT, serving

UV = shutil.which("uv") or shutil.which(ROOT / ".tools" / "bin" / "uv")
PACKAGES = ("accounts", "games", "guide", "solitaire_site")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    if not UV:
        pytest.skip("uv is needed to build the wheel.")
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run(
        [UV, "build", "-q", "--wheel", "-p", sys.executable, "-o", folder, ROOT], check=True
    )
    return next(folder.glob("*.whl"))


def files_in(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file())
    return {path.relative_to(ROOT).as_posix() for path in paths if "__pycache__" not in path.parts}


def test_the_wheel_holds_the_site_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assets = {f"solitaire_site/{name}" for name in files_in("static", "templates")}
    assert names == files_in(*PACKAGES) | assets


@pytest.mark.drill
def test_the_installed_command_serves_the_site(wheel, new_site, tmp_path, monkeypatch):
    target = tmp_path / "installed"
    install = [UV, "pip", "install", "-q", "--no-deps", "-p", sys.executable, "--target", target]
    subprocess.run([*install, wheel], check=True)
    monkeypatch.chdir(tmp_path)
    env = new_site(PYTHONPATH=str(target), HOME=str(tmp_path))
    del env["DATA_DIR"]

    with serving(env, "--no-scheduler", program=[str(target / "bin" / "solitaire")]) as server:
        player = Player(Client(server.url))
        player.open()
        assets = set(re.findall(r'"(/static/[^"#]+)', player.page))
        assert len(assets) > 5
        for path in (*assets, "/board/", "/me/", "/daily/calendar/", "/accounts/signup/"):
            assert player.client.send(path).status == 200, path
        player.play("draw")
        assert check_languages(server.url) == len(settings.LANGUAGES) - 1
    assert Path(tmp_path, ".solitaire", "db.sqlite3").exists()
