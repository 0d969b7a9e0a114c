import "../site/main.js";
import { $ } from "../lib/dom.js";
import { saveOnChange } from "../sync/settings.js";

saveOnChange($("settings"));
