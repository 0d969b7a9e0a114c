"""Starts, marks and removes matches played with real cards.

A step names a match and the state that the page showed it in, so neither a repeat nor a page that
is out of date changes anything.
"""

from datetime import datetime

from django.core import signing
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import Player
from accounts.visitors import locked
from games.models import PackMatch

MARKS = {"won": True, "lost": False, "remove": None}
_SALT = "games.removed_match"


def entries(player: Player) -> QuerySet[PackMatch]:
    """Newest first, except that a match which is on leads."""
    matches = PackMatch.objects.owned_by(player)
    return matches.alias(ended=Q(came_out__isnull=False)).order_by("ended", "-started_at", "-pk")


def latest(player: Player) -> PackMatch | None:
    return entries(player).first()


@transaction.atomic
def take_step(player: Player, step: str, match_id: int | None, was: str) -> bool:
    """Make a step, or return False if the match is no longer as the page showed it in `was`."""
    player = locked(player)
    if step == "start":
        last = latest(player)
        if (last and last.pk) == match_id:
            if last is None or last.state != "on":
                PackMatch.objects.create(player=player)
            return True
        return last is not None and last.state == "on"
    match = entries(player).filter(pk=match_id or 0).first()
    if match and match.state == was:
        _change(match, MARKS[step])
        return True
    return match.state == step if match else step == "remove"


@transaction.atomic
def record_result(player: Player, began: datetime, match_id: int | None, *, won: bool) -> None:
    """Mark this match, or else add one. Its start names it, so a repeat only corrects it."""
    player = locked(player)
    match = entries(player).filter(Q(pk=match_id or 0) | Q(started_at=began)).first()
    match = match or PackMatch(player=player, started_at=began)
    match.came_out = won
    match.save()


def end_earlier_matches(player: Player) -> bool:
    """Leave only the latest match in play, and say whether there were others."""
    earlier = list(entries(player).filter(came_out=None)[1:])
    for match in earlier:
        _change(match, came_out=False)
    return bool(earlier)


def undo_token(match: PackMatch) -> str:
    """All that `put_back` needs, once the match has been removed."""
    return signing.dumps([match.pk, match.started_at.isoformat(), match.came_out], salt=_SALT)


@transaction.atomic
def put_back(player: Player, token: str) -> bool:
    """Undo a removal. False if the token is not ours, or two matches would then be in play."""
    try:
        pk, started_at, came_out = signing.loads(token, salt=_SALT)
    except signing.BadSignature:
        return False
    player = locked(player)
    if came_out is None and entries(player).filter(came_out=None).exclude(pk=pk).exists():
        return False
    fields = {"player": player, "started_at": started_at, "came_out": came_out}
    return PackMatch.objects.get_or_create(pk=pk, defaults=fields)[0].player_id == player.pk


def _change(match: PackMatch, came_out: bool | None) -> None:
    if came_out is None:
        match.delete()
    else:
        PackMatch.objects.filter(pk=match.pk).update(came_out=came_out)
