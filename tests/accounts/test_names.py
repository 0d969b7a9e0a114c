"""Names that read alike are one name, and nobody is refused their own."""
# ruff: noqa: RUF001

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from accounts import models
from accounts.models import User
from tests.support.account import EMAIL, send, sign_in, sign_up, who
from tests.support.visitor import PASSWORD, Visitor, text_of

HONEST = [
    *("अनिल", "लक्ष्मी", "ज़ोया ख़ाँ", "শ্রেয়া", "ஸ்ரீதர்", "സ്വപ്ന", "ශ්\u200dරී", "น้ําผึ้ง", "ស្រីម៉ៅ"),
    *("ကျော်စွာ", "བསྒྲུབས་པ", "Nguyễn Thị Hường", "مُحَمَّد", "علی\u200cرضا", "ג׳ורג׳", "שָׁלוֹם"),
    *("김민준", "葛\U000e0100城", "マリー・クレール", "Ольга", "Νίκος", "Gal·la", "Ọlọ́run"),
    "Kaʻiulani",
]  # fmt: skip


def newcomer(name):
    return sign_up(Visitor(), name, email=f"{User.objects.count()}@example.org", next="/me/")


def store(*names):
    """As an earlier version, or earlier Unicode data, would have let them in."""
    for name in names:
        user = User(username=name)
        user.set_password(f"{PASSWORD} {name}")
        User.objects.bulk_create([user])
    call_command("migrate", verbosity=0)


def test_names_in_any_script_sign_up_and_in(guest):
    for name in HONEST:
        Visitor().sign_up(name)
        assert who(Visitor().sign_in(name)) == name


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Émile", "émile"),
        ("Émile", "E\u0301MILE"),
        ("Ольга", "ОЛЬГА"),
        ("Weiß", "WEISS"),
        ("İpek", "ipek"),
        ("Robin", "R\u043ebin"),
        ("Robin", "RO\u0412IN"),
        ("Bill", "BiII"),
        ("Coco", "\u0421\u043e\u0441\u043e"),
        ("علی\u200cرضا", "عليرضا"),
        ("葛城", "葛\U000e0100城"),
    ],
    ids=ascii,
)
def test_a_name_that_reads_alike_is_taken_and_signs_in_as_the_first(guest, first, second):
    newcomer(first)
    page = text_of(newcomer(second))
    assert "That name is taken" in page or "looks too much like" in page
    sign_in(guest, second)
    assert who(guest) == first
    with pytest.raises(IntegrityError):
        User.objects.create_user(second)


def test_names_that_differ_to_the_eye_are_all_free(guest):
    names = ["Ian", "Lan", "Émile", "Emile", "Hương", "Hường", "राम", "रमा", "민준", "민중"]
    for name in names:
        newcomer(name)
    assert sorted(User.objects.values_list("username", flat=True)) == sorted(names)


@pytest.mark.parametrize(
    "name",
    [
        *(f"Kim{unseen}" for unseen in "\ufe0f\u034f\u3164\u200d"),
        "\u3164",
        "\u115f\u1160",
        "\u0301a",
        "a" + "\u0301" * 29,
        "a\u0300\u0301\u0302\u0303\u0304",
    ],
    ids=ascii,
)
def test_unseen_letters_and_towers_of_accents_are_refused(guest, name):
    assert 'class="fault"' in newcomer(name).text
    assert not User.objects.exists()


def test_stored_names_that_read_alike_each_keep_their_account(guest):
    names = ["Émile", "émile", "Robin", "R\u043ebin", "Robin\ufe0f", "\u1160"]
    store(*names)
    for typed, name in [*zip(names, names, strict=True), ("ROBIN", "Robin"), ("éMILE", "émile")]:
        sign_in(visitor := Visitor(), typed, f"{PASSWORD} {name}")
        assert who(visitor) == name
    assert "The name or the password is wrong" in text_of(
        sign_in(guest, "émile", f"{PASSWORD} Émile")
    )
    User.objects.get(username="Émile").delete()
    assert "That name is taken" in text_of(newcomer("ÉMILE"))


def test_new_unicode_data_locks_nobody_out(member, guest, monkeypatch):
    newcomer("Rowan")
    monkeypatch.setattr(models, "likenesses", lambda name: {name[:2].lower()})
    monkeypatch.setattr(models, "EDITION", "a later one")
    Visitor().sign_in("Robin")
    call_command("migrate", verbosity=0)
    for name in ("Robin", "Rowan"):
        assert who(Visitor().sign_in(name.upper())) == name
    assert "looks too much like" in text_of(newcomer("Rosa"))


def test_a_player_can_change_name_and_keeps_their_games(member):
    member.open().win()
    newcomer("Kim")
    assert "Change name" in member.read("/settings/")
    for name, said in [
        ("KIM", "That name is taken"),
        ("K\u0456m", "looks too much like the name of another player"),
        ("Guest", "for other players"),
        ("<b>", "Use letters and digits"),
        ("ROBIN", "Your name is now ROBIN"),
        ("Wren", "Your name is now Wren"),
        ("Wren", "Your name is now Wren"),
    ]:
        assert said in text_of(send(member, "/accounts/name/", username=name))
    assert "Wren" in Visitor().read("/board/")
    assert "Deals won 1 of 1" in Visitor().sign_in("wren").read("/me/")
    assert "Signed in as Robin" in text_of(newcomer("Robin"))


def test_a_player_whose_name_was_hidden_is_told_and_can_choose_another(member):
    member.open().win()
    User.objects.update(name_hidden=True)
    for page in ("/settings/", "/board/", "/me/"):
        assert "has hidden your name" in member.read(page)
    assert "that was hidden" in text_of(send(member, "/accounts/name/", username="R0BIN"))
    assert "hidden" not in text_of(send(member, "/accounts/name/", username="Wren"))
    assert "that was hidden" in text_of(send(member, "/accounts/name/", username="Robin"))
    assert "Wren" in Visitor().read("/board/")


def test_an_operator_is_held_to_the_rules_only_for_a_new_name(member, admin_client):
    store("R\u043ebin\ufe0f")
    user = User.objects.latest("pk")
    page = f"/admin/accounts/user/{user.pk}/change/"
    assert (
        admin_client.post(page, {"username": user.username, "name_hidden": "on"}).status_code == 302
    )
    assert "looks too much like" in admin_client.post(page, {"username": "R0BIN"}).text
    fields = {"usable_password": "true", "password1": PASSWORD, "password2": PASSWORD}
    for name, status in (("R0BIN", 200), ("Wren", 302)):
        reply = admin_client.post("/admin/accounts/user/add/", fields | {"username": name})
        assert reply.status_code == status
    Visitor().sign_in("wren")
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="R0BIN", email="", interactive=False)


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
        ("R0BIN", "looks too much like the name of another player"),
        ("guest", "for other players"),
        ("Gu\u0435st", "for other players"),
        ("Your friend", "for other players"),
        ("Invité", "for other players"),
        ("x" * 31, "at most 30"),
        ("\ufdfa" * 3, "at most 30"),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(member, guest, name, reason):
    reply = sign_up(guest, name)
    assert reason in text_of(reply)
    assert EMAIL in reply.text


def test_a_stored_name_that_is_now_reserved_keeps_its_account(guest):
    store("Guest")
    sign_in(guest, "Guest", f"{PASSWORD} Guest")
    assert "Your name is now Guest" in text_of(send(guest, "/accounts/name/", username="Guest"))
