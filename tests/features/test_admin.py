"""The admin's pages."""

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry

from accounts.models import User
from tests.support.account import send
from tests.support.visitor import PASSWORD, Visitor


def test_an_operator_can_see_the_dailies_and_hide_a_name(veteran):
    assert veteran.client.get("/admin/").status_code == 302
    User.objects.create_superuser("Operator", "op@example.org", PASSWORD)
    operator = Visitor().sign_in("Operator")
    for page in (
        "games/dailydeal",
        "games/dailydeal/2026-05-01/change",
        "games/game",
        "games/tally",
    ):
        assert "Solitaire admin" in operator.read(f"/admin/{page}/")
    robin = User.objects.get(username="Robin").pk
    assert "Name hidden" in operator.read(f"/admin/accounts/user/{robin}/change/")
    hide = {"action": "hide_names", "_selected_action": robin}
    operator.client.post("/admin/accounts/user/", hide)
    assert "Robin" not in Visitor().read("/board/")


def test_a_deleted_account_leaves_nothing_in_the_admins_log(member, admin_client):
    Visitor().sign_up("Wren")
    for user in User.objects.filter(is_staff=False):
        fields = {"username": user.username, "email": user.email, "is_active": "on"}
        admin_client.post(f"/admin/accounts/user/{user.pk}/change/", fields)
    address = EmailAddress.objects.get(user__username="Robin")
    fields = {"user": address.user_id, "email": address.email, "verified": "on"}
    admin_client.post(f"/admin/account/emailaddress/{address.pk}/change/", fields)
    assert LogEntry.objects.count() == 3
    send(member, "/me/delete/", password=PASSWORD)
    assert LogEntry.objects.get().object_repr == "Wren"


def test_tallies_and_games_are_found_by_a_name_with_a_space(guest, admin_client):
    guest.sign_up("Ann Lee").open().play("draw")
    assert "Tallies" in admin_client.get("/admin/").text
    for model in ("tally", "game"):
        for name, found in (("ann lee", 1), ("Ann", 0), ("", 1)):
            page = admin_client.get(f"/admin/games/{model}/", {"q": name})
            assert page.context["cl"].result_count == found
