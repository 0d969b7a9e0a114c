"""A passkey in software, and a sign-in at the provider."""

import html
import json
import re
import secrets
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from fido2.cose import ES256
from fido2.utils import sha256, websafe_encode
from fido2.webauthn import (
    AttestationObject,
    AttestedCredentialData,
    AuthenticatorData,
    CollectedClientData,
)

from tests.support.account import send

PASSKEYS, PROVIDER = "/accounts/passkeys/", "/accounts/oidc/provider/"


def on_localhost(visitor):
    """Where passkeys work with no SITE_URL."""
    visitor.client.defaults["HTTP_HOST"] = "localhost"
    return visitor


class Passkey:
    def __init__(self, checks_owner=True):
        self.key, self.id = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.flags = AuthenticatorData.FLAG.UP | AuthenticatorData.FLAG.UV * checks_owner

    def add(self, visitor, name="Phone"):
        return send(visitor, f"{PASSKEYS}add/", name=name, credential=self.made_for(visitor))

    def sign_in(self, visitor, **fields):
        return send(visitor, f"{PASSKEYS}login/", credential=self.answer_for(visitor), **fields)

    def prove(self, visitor, onward):
        page = f"{PASSKEYS}reauthenticate/"
        answer = self._signed(_options(visitor, page)["request_options"])
        return send(visitor, page, credential=answer, next=onward)

    def made_for(self, visitor):
        asked = _options(visitor, f"{PASSKEYS}add/")["creation_options"]["publicKey"]
        self.owner, self.domain = asked["user"]["id"], asked["rp"]["id"]
        public = ES256.from_cryptography_key(self.key.public_key())
        made = AttestedCredentialData.create(bytes(16), self.id, public)
        data = self._data(self.flags | AuthenticatorData.FLAG.AT, made)
        return self._reply(
            clientDataJSON=self._client("create", asked),
            attestationObject=AttestationObject.create("none", data, {}),
        )

    def answer_for(self, visitor):
        asked = visitor.client.get(f"{PASSKEYS}login/", HTTP_ACCEPT="application/json")
        return self._signed(asked.json()["request_options"])

    def _signed(self, options):
        client, data = self._client("get", options["publicKey"]), self._data(self.flags)
        signature = self.key.sign(data + client.hash, ec.ECDSA(hashes.SHA256()))
        parts = {"clientDataJSON": client, "authenticatorData": data, "signature": signature}
        return self._reply(userHandle=self.owner, **parts)

    def _client(self, kind, asked):
        origin = f"https://{self.domain}"
        return CollectedClientData.create(f"webauthn.{kind}", asked["challenge"], origin)

    def _data(self, flags, *made):
        return AuthenticatorData.create(sha256(self.domain.encode()), flags, 0, *made)

    def _reply(self, **parts):
        name = websafe_encode(self.id)
        reply = {k: v if isinstance(v, str) else websafe_encode(v) for k, v in parts.items()}
        return json.dumps({"id": name, "rawId": name, "type": "public-key", "response": reply})


def _options(visitor, page):
    text = visitor.client.get(page).text
    return json.loads(html.unescape(re.search(r'id="passkey-options"[^>]*>(.*?)<', text)[1]))


def way_back(visitor, answer, **fields):
    """Go to the provider and give it this answer. Returns the address that it sends us back to."""
    there = visitor.client.post(f"{PROVIDER}login/", fields).url
    back = urlsplit(requests.post(there, answer, allow_redirects=False).headers["Location"])
    return f"{back.path}?{back.query}"


def with_provider(visitor, who="wren@example.org", **fields):
    """The provider gives `who` as both the id and an unconfirmed address."""
    return visitor.client.get(way_back(visitor, {"sub": who}, **fields), follow=True)


def join(visitor, name="Wren", who="wren@example.org", **fields):
    with_provider(visitor, who, **fields)
    return send(visitor, f"{PROVIDER}signup/", username=name)


def add_authenticator(tools):
    """Give a Chromium page, by its DevTools session, a device that makes passkeys."""
    tools.send("WebAuthn.enable")
    options = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
    options |= {"hasUserVerification": True, "isUserVerified": True}
    return tools.send("WebAuthn.addVirtualAuthenticator", {"options": options})
