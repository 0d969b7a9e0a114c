"""Tags that put cards into the guide's pages."""

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.safestring import SafeString

from games.engine import Rules, to_letters
from guide.drawing import draw
from guide.scenes import game, scene

register = template.Library()


@register.simple_tag(takes_context=True)
def picture(context: Context, scene_name: str) -> SafeString:
    return draw(scene(scene_name), context["preferences"].back)


@register.simple_tag
def practice_url(game_name: str) -> str:
    chosen = game(game_name)
    return reverse("shared_deal", args=[Rules(chosen.draw), to_letters(chosen.deal)])
