// The online table: its game is saved by the server.

import "../site/main.js";
import { readRules } from "../cards/position.js";
import { $ } from "../lib/dom.js";
import { Outbox } from "../sync/outbox.js";
import { connect, readReport } from "../sync/transport.js";
import { Game } from "./game.js";
import { watchLesson } from "./lesson.js";
import { watchMidnight } from "./midnight.js";
import { explainNotSaved } from "./not-saved.js";
import { watchTheNetwork } from "./offline-offer.js";
import { setUpTable } from "./setup.js";

const page = $("main").dataset;
const outbox = new Outbox(page, connect(window.htmx, $("outbox")));
const game = new Game(readRules(page), readReport($("table")), outbox);

// Waiting moves have brought an earlier ticket, by which this daily began on its own date.
if (outbox.ticket !== page.ticket) $("late")?.remove();
const table = setUpTable(game);
const { say } = table;
watchMidnight(game, say);
watchTheNetwork(game, say);
explainNotSaved(game, say);
watchLesson(game, table);
