// A page that has no table sends the moves that wait in this browser, and says how they stand.

import { carry } from "../lib/carried-notice.js";
import { $, write } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { findObstacle, OBSTACLES } from "../sync/connection.js";
import { keepSending, refusalIn } from "../sync/resend.js";
import { unsentMoves } from "../sync/waiting-moves.js";

const note = $("unsent-moves");

function show(text, { warns = true } = {}) {
  if (!note) return;
  note.hidden = false;
  note.classList.toggle("warning", warns);
  write(note, text);
}

async function showWaiting() {
  const obstacle = OBSTACLES[await findObstacle()];
  const waiting = unsentMoves();
  if (!waiting.length) return;
  const news = waiting.some(({ won }) => won)
    ? _("You won a game, but the win is not saved yet.")
    : _("Your last moves in a game are not saved yet.");
  show(sentences(news, obstacle ?? _("This browser will keep trying.")));
}

export function sendUnsentMoves() {
  let refusal = "";
  keepSending(null, (outcomes) => {
    document.dispatchEvent(new Event("moves-sent"));
    const refused = refusalIn(outcomes);
    if (refused) {
      refusal = refused;
      if (note) show(refusal);
      else carry(refusal);
    }
    if (refusal || !note) return;
    if (outcomes.has("failed")) showWaiting();
    else if (!unsentMoves().length && (outcomes.has("saved") || !note.hidden)) {
      // The page was made without those moves. A form would lose what has been typed into it.
      if ("canReload" in note.dataset && !document.querySelector("form")) location.reload();
      else if (!note.hidden) show(_("Your last moves are now saved."), { warns: false });
    }
  });
}
