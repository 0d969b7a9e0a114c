"""The plain SQL of a move reads and writes what the ORM would."""

from django.forms.models import model_to_dict
from django.utils import timezone

from games.features.play import store
from games.models import Action, Game
from tests.support.deals import EASY_WIN
from tests.support.visitor import store_daily


def typed(row):
    fields = row._meta.concrete_fields
    return {each.name: repr(getattr(row, each.attname)) for each in fields}


def test_find_gives_the_orms_row(member):
    member.open().play("draw pause").post("hint")
    member.new_deal().play("draw")
    member.practise(draw=3).play("draw undo")
    store_daily(timezone.now().date())
    member.open("/daily/").play(EASY_WIN)
    games = Game.objects.select_related("deal")
    assert {game.status for game in games} == {"open", "left", "won"}
    for game in games:
        found = store.find(game.key, lambda *_: True)
        assert (typed(found), typed(found.deal)) == (typed(game), typed(game.deal))
        assert store.find(game.key, lambda *_: False) is None


def test_save_writes_what_the_orm_reads_back(member):
    game, now = member.practise().play("draw").game, timezone.now()
    game.seq, game.paused, game.watch_at, game.stock_seen = 2, True, now, True
    action = Action(game=game, seq=2, at=now, word="draw", gap_ms=7, automatic=True)
    store.save(game, [action])
    assert model_to_dict(member.game) == model_to_dict(game)
    assert typed(Action.objects.get(seq=2)) == typed(action)
