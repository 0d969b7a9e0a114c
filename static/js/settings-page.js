import "./site.js";
import { $ } from "./dom.js";
import { saveOnChange } from "./settings.js";

saveOnChange($("settings"));
