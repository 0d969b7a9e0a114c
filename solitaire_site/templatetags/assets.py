"""Tags for the site's own static files."""

import posixpath
import re
from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_IMPORT = re.compile(r'(?:from|import) "(\.[^"]+)";')


@register.simple_tag
def stylesheets(*names: str) -> SafeString:
    """The built copies of these files in static/css/, which `make styles` writes."""
    links = ((static(f"built/{name}.css"),) for name in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', links)


@register.simple_tag
def module(name: str) -> SafeString:
    """An ES module with all that it imports announced, so they load in one round trip."""
    path = f"js/{name}.js"
    imports = ((static(each),) for each in sorted(_imports(path)))
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', imports)
    return format_html('{}<script type="module" src="{}"></script>', preloads, static(path))


@cache
def _imports(path: str) -> frozenset[str]:
    source = (settings.ASSETS_DIR / "static" / path).read_text(encoding="utf-8")
    folder = posixpath.dirname(path)
    direct = {posixpath.normpath(f"{folder}/{each}") for each in _IMPORT.findall(source)}
    return frozenset(direct.union(*map(_imports, direct)))


@register.simple_tag
def icon(name: str) -> SafeString:
    markup = '<svg class="icon icon-{1}" aria-hidden="true"><use href="{0}#{1}"/></svg>'
    return format_html(markup, static("icons.svg"), name)
