"""The pages that search engines are invited to."""

from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from guide.pages import PAGES

OUTSIDE_THE_GUIDE = ("play", "daily", "calendar", "train", "board", "practice", "real_cards")


class PublicPages(Sitemap):  # type: ignore[type-arg]  # Generic only in the stubs.
    def items(self) -> list[str]:
        return [*OUTSIDE_THE_GUIDE, *(page.name for page in PAGES)]

    def location(self, item: str) -> str:
        return reverse(item)
