import re

import pytest
from allauth.account.models import EmailAddress
from django.core import mail
from django.test import Client

from accounts.models import Player, User
from games.models import Game, PackMatch, Tally
from games.services import audit
from tests.support.visitor import PASSWORD, Visitor, text_of


def sign_up(visitor, name, **more):
    fields = {"username": name, "email": "robin@example.org", "password1": PASSWORD} | more
    return visitor.client.post("/accounts/signup/", fields, follow=True)


def mailed_link():
    return re.search(r"http://testserver(\S+)", mail.outbox[-1].body)[1]


@pytest.mark.parametrize("played", ["", "draw draw"])
def test_sign_up_returns_to_the_same_game(guest, played):
    guest.choose(draw=3).open()
    before = guest.play(played).faces if played else guest.faces
    assert sign_up(guest, "Robin", next="/").redirect_chain == [("/", 302)]
    assert guest.open().faces == before
    assert Player.objects.get().user.username == "Robin"


def test_sign_up_keeps_undo_history_and_hints(guest):
    dealt = guest.open().faces
    guest.play("draw draw").post("hint")
    assert guest.sign_up("Robin").open().table["free-hints"] == "2"
    assert guest.play("undo undo").faces == dealt


def test_signing_in_merges_games_tally_and_settings(member, guest):
    member.choose(felt="wine", back="ocean").open().win().new_deal().play("draw")
    member.client.post("/real-pack/", {"step": "start"})
    waiting = member.game
    member.choose(kind="random")
    on_screen = guest.choose(back="forest").open().new_deal().play("draw draw").faces
    guest.client.post("/real-pack/", {"step": "start"})

    assert guest.sign_in("Robin").open().faces == on_screen
    assert str(Tally.objects.get(kind="winnable")) == "1 of 4"
    assert Game.objects.get(pk=waiting.pk).status == "open"
    chosen = Player.objects.get().preferences
    assert (chosen.felt, chosen.back) == ("wine", "forest")
    assert PackMatch.objects.count() == 2
    assert list(audit.faults(mend=False)) == []


@pytest.mark.parametrize("asked_a_hint", [False, True])
def test_a_guest_who_made_no_move_costs_the_account_nothing(member, guest, asked_a_hint):
    waiting = member.open().play("draw").faces
    guest.open()
    if asked_a_hint:
        guest.post("hint")
    assert (guest.sign_in("Robin").open().faces == waiting) is not asked_a_hint
    assert (str(Tally.objects.get()), member.game.status) == (f"0 of {1 + asked_a_hint}", "open")


def test_after_signing_out_the_browser_is_a_new_guest(guest):
    old_cookie = guest.open().play("draw").client.cookies["guest"].value
    url = guest.sign_up("Robin").url
    guest.client.post("/accounts/logout/")
    guest.client.cookies["guest"] = old_cookie
    assert guest.post("moves", moves="draw").status_code == 404
    assert guest.open().play("draw").url != url


def test_the_email_can_be_verified(guest):
    sign_up(guest, "Robin")
    guest.client.post(mailed_link())
    assert EmailAddress.objects.get().verified


def test_a_password_can_be_reset_which_signs_other_devices_out(guest):
    sign_up(guest, "Robin")
    guest.open().play("draw")
    other = Visitor()
    other.client.post("/accounts/password/reset/", {"email": "Robin@Example.org "})
    form = other.client.get(mailed_link())["Location"]
    other.client.post(form, {"password1": "a new long one", "password2": "a new long one"})
    assert User.objects.get().check_password("a new long one")
    assert other.open().table["seq"] == "1"
    assert guest.post("moves", moves="draw").status_code == 404


def test_changing_the_password_keeps_this_device_playing(member):
    member.open().play("draw")
    new = {"oldpassword": PASSWORD, "password1": "a new long one", "password2": "a new long one"}
    assert member.client.post("/accounts/password/change/", new).status_code == 302
    assert member.play("draw").table["seq"] == "2"


def test_a_deactivated_user_cannot_move(member):
    member.open().play("draw")
    User.objects.update(is_active=False)
    assert member.post("moves", moves="draw").status_code == 404


def test_a_browser_whose_account_has_gone_plays_on_as_a_guest(member):
    User.objects.all().delete()
    assert member.open().play("draw").table["seq"] == "1"


def test_a_refused_post_from_elsewhere_does_not_replace_the_guest_cookie(db):
    reply = Client(enforce_csrf_checks=True).post("/settings/")
    assert (reply.status_code, "guest" in reply.cookies) == (403, False)


def test_a_mail_failure_does_not_break_sign_up(guest, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", 9
    page = text_of(sign_up(guest, "Robin"))
    assert "Signed in as Robin" in page
    assert "could not send" in page
    assert "have sent" not in page


@pytest.mark.parametrize("name", ["Zoë O\u2019Neil", "山田 太郎", "  Ann   Lee ", "अनिल"])
def test_names_are_taken_as_people_write_them(guest, name):
    sign_up(guest, name)
    assert User.objects.get().username == " ".join(name.replace("\u2019", "'").split())
    Visitor().sign_in(name)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("me@example.org", "cannot be an email address"),
        ("<b>Bold</b>", "Use letters and digits"),
        ("a\u202eb", "Use letters and digits"),
        ("...", "Use letters and digits"),
        ("ROBIN", "That name is taken"),
        ("x" * 31, "at most 30"),
        ("\ufdfa" * 3, "at most 30"),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(member, guest, name, reason):
    reply = sign_up(guest, name)
    assert reason in text_of(reply)
    assert "robin@example.org" in reply.text


def test_settings_follow_the_account_and_only_what_is_sent_changes(member):
    member.choose(left_handed="true", time_zone="Asia/Tokyo").choose(sound="true")
    page = Visitor().sign_in("Robin").open().reply.text
    assert 'data-left-handed="true"' in page
    assert 'data-sound="true"' in page
    assert member.client.post("/settings/", {"felt": "pink", "sound": "false"}).status_code == 400
    assert Player.objects.get().preferences.sound


@pytest.mark.parametrize("page", ["login", "signup", "password/reset", "password/reset/done"])
def test_account_pages_are_in_the_sites_style(guest, page):
    assert 'class="masthead"' in guest.client.get(f"/accounts/{page}/").text
