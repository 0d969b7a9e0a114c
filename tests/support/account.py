"""The account forms as a browser fills them in, and the mail that comes of it."""

import re
from collections import defaultdict

from tests.support.visitor import PASSWORD

EMAIL = "robin@example.org"
NEW_PASSWORD = "a new long one"
NEW_PASSWORDS = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


class Inbox(defaultdict):
    """Each address's mails, as subject and text."""

    is_down = False

    def __init__(self):
        super().__init__(list)

    def link(self, email):
        return re.search(r"http://testserver(/accounts/\S+)", self[email][-1])[1]


def send(visitor, url, **fields):
    return visitor.client.post(url, fields, follow=True)


def sign_up(visitor, name="Robin", **more):
    fields = {"username": name, "email": EMAIL, "password1": PASSWORD} | more
    return send(visitor, "/accounts/signup/", **fields)


def sign_in(visitor, login, password=PASSWORD):
    return send(visitor, "/accounts/login/", login=login, password=password, next="/me/")


def change_address(visitor, email, password=PASSWORD):
    return send(visitor, "/accounts/email/", email=email, password=password, action_add="")


def ask_for_reset(visitor, email=EMAIL):
    return send(visitor, "/accounts/password/reset/", email=email)


def who(visitor):
    """The name that the site knows this browser by, or None for a guest."""
    name = re.search(r"<bdi>(.*?)</bdi>", visitor.client.get("/accounts/logout/").text)
    return name and name[1]
