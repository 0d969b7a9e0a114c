// Asks the device for a passkey, and sends its answer with the form. allauth's `webauthnJSON` turns
// the browser's bytes into JSON and back.

import "../site/main.js";
import { $ } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

const form = document.querySelector("[data-passkey]");
const REFUSALS = {
  NotAllowedError: _("No passkey was used. You can try again."),
  InvalidStateError: _("This device already has a passkey for your account."),
};
const OTHER_FAULT = _("That did not work. Check your connection, or use another way.");

/** The sign-in page fetches them only when they are wanted, since they need a session. */
async function options() {
  if ($("passkey-options")) return JSON.parse($("passkey-options").textContent);
  const reply = await fetch(form.action, { headers: { Accept: "application/json" } });
  // Another tab has signed in meanwhile.
  if (reply.redirected) location.reload();
  return reply.json();
}

const ASK = {
  get: ({ request_options }) => globalThis.webauthnJSON.get(request_options),
  create({ creation_options: { publicKey } }) {
    // It must be kept on the device with the player's name, so that signing in needs no typing.
    const authenticatorSelection = {
      residentKey: "required",
      requireResidentKey: true,
      userVerification: "required",
    };
    return globalThis.webauthnJSON.create({ publicKey: { ...publicKey, authenticatorSelection } });
  },
};

let isAsking = false;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isAsking) return;
  isAsking = true;
  $("passkey-fault").hidden = true;
  try {
    const answer = await ASK[form.dataset.passkey](await options());
    form.elements.credential.value = JSON.stringify(answer);
    form.submit();
  } catch ({ name }) {
    $("passkey-fault").textContent = REFUSALS[name] ?? OTHER_FAULT;
    $("passkey-fault").hidden = false;
  }
  isAsking = false;
});
