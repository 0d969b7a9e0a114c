// The table whose referee is the server.

import "../site.js";
import { $ } from "../dom.js";
import { Game } from "./game.js";
import { watchMidnight } from "./midnight.js";
import { explainNotSaved } from "./not-saved.js";
import { Outbox } from "./outbox.js";
import { layTable } from "./table.js";
import { connect, readReport } from "./transport.js";
import { watchTheNetwork } from "./way-out.js";

const page = $("main").dataset;
const outbox = new Outbox(page, connect(window.htmx, $("outbox")));
const game = new Game(Number(page.draw), readReport($("table")), outbox);

// Waiting moves have brought an earlier ticket, by which this daily began on its own date.
if (outbox.ticket !== page.ticket) $("late")?.remove();
const { say } = layTable(game);
watchMidnight(game, say);
watchTheNetwork(game, say);
explainNotSaved(game, say);
