"""Checks that a running site, such as the wheel or the image, speaks every language."""

import re

from tools.harness.player import Client
from tools.harness.servers import ROOT


def check_languages(url: str) -> int:
    """Returns how many it has besides English."""
    folders = (ROOT / "solitaire_site/locale").iterdir()
    languages = {each.name.lower().replace("_", "-") for each in folders} - {"en"}
    for language in languages:
        client = Client(url)
        client.send("/language/")
        client.send("/language/", {"language": language})
        page = client.send("/").text
        assert f'<html lang="{language}"' in page, language
        assert "Skip to content" not in page, language
        (words,) = re.findall(r'src="(/words/[^"]+)"', page)
        assert re.search(r'"You are stuck.": "(?!You)', client.send(words).text), language
    return len(languages)
