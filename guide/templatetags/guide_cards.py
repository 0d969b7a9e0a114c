"""Tags that put cards into the guide's pages."""

from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import name, read_stored_cards, to_letters
from guide.drawing import draw
from guide.scenes import game, scene

register = template.Library()


@register.simple_tag(takes_context=True)
def picture(context: Context, scene_name: str) -> SafeString:
    return draw(scene(scene_name), context["preferences"].back)


@register.simple_tag
def card(code: str) -> SafeString:
    """A card named in a sentence, as its rank and suit sign."""
    (which,) = read_stored_cards(code)
    return format_html(
        '<b class="named suit-{0}" role="img" aria-label="{1}">{2}'
        '<svg aria-hidden="true"><use href="{3}#suit-{0}"/></svg>&NoBreak;</b>',
        code[1],
        name(which),
        code[0].replace("T", "10"),
        static("img/cards.svg"),
    )


@register.simple_tag
def practice_url(game_name: str) -> str:
    chosen = game(game_name)
    return reverse("shared_deal", args=[chosen.draw, to_letters(chosen.deal)])


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"
