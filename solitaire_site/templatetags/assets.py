"""Tags for the site's own static files."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts import catalogue

register = template.Library()


@register.simple_tag
def stylesheets(*names: str) -> SafeString:
    """The built copies of these files in static/css/, which `make assets` writes."""
    links = ((static(f"built/{name}.css"),) for name in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', links)


@register.simple_tag
def script(name: str, blocks_paint: bool = False) -> SafeString:
    """A page's one script, as `make assets` bundles it, after the translations that it needs."""
    markup = '<script defer{} src="{}"></script>'
    blocking = SafeString(' blocking="render"') if blocks_paint else ""
    addresses = filter(None, (catalogue.address(), static(f"built/{name}.js")))
    return format_html_join("", markup, ((blocking, address) for address in addresses))


@register.simple_tag
def icon(name: str) -> SafeString:
    markup = '<svg class="icon icon-{1}" aria-hidden="true"><use href="{0}#{1}"/></svg>'
    return format_html(markup, static("icons.svg"), name)
