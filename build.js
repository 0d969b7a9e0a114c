// Builds static/built/ for the oldest browsers that the site serves: a script for each kind of page,
// the cards' faces, and each stylesheet at the top of static/css/. With --check it writes nothing, and
// fails if a built file is out of date.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { browserslistToTargets, bundleAsync } from "lightningcss";

const [STYLES, SCRIPTS, BUILT] = ["static/css", "static/js", "static/built"];
const SPRITE = "static/img/cards.svg";
const BROWSERS = { ios_saf: 16, safari: 16, chrome: 105, firefox: 103 };
/** A page loads one of these, so each of the others imports site/main.js. */
const ENTRIES = {
  site: "site/main.js",
  table: "table/main.js",
  "offline-table": "offline/main.js",
  review: "review/main.js",
  training: "training/main.js",
  calendar: "calendar/main.js",
  "real-cards": "real-cards/main.js",
  "real-table": "real-table/main.js",
  settings: "settings/main.js",
  passkeys: "passkeys/main.js",
};
/** No page waits for these. */
const LATER = { offline: "offline/background.js", worker: "offline/worker.js" };

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : null);
const browsers = Object.entries(BROWSERS);

async function stylesheets() {
  const targets = browserslistToTargets(browsers.map((each) => each.join(" ")));
  const built = {};
  for (const name of readdirSync(STYLES).filter((each) => each.endsWith(".css"))) {
    const options = { targets, minify: true };
    built[name] = (
      await bundleAsync({ filename: `${STYLES}/${name}`, ...options })
    ).code.toString();
  }
  return Object.entries(built);
}

function scripts(entries, options) {
  const { outputFiles } = buildSync({
    entryPoints: Object.entries(entries).map(([out, path]) => ({ out, in: `${SCRIPTS}/${path}` })),
    target: browsers.map(([name, version]) => name.replace("_saf", "") + version),
    outdir: BUILT,
    bundle: true,
    minify: true,
    write: false,
    ...options,
  });
  return outputFiles.map(({ path, text }) => [basename(path), text]);
}

/** The parts of the cards' sprite, without the lines that open and close it. */
function faces() {
  const parts = read(SPRITE).trim().split("\n").slice(1, -1);
  return ["faces.js", `window.cardSprite=[\`${parts.join("`,\n`")}\`];\n`];
}

const wanted = new Map([
  faces(),
  ...(await stylesheets()),
  // Chromium compiles a classic script when the service worker stores it, and never a module.
  ...scripts(ENTRIES, { format: "iife", banner: { js: '"use strict";' } }),
  ...scripts(LATER, { format: "esm" }),
]);
for (const name of new Set([...wanted.keys(), ...readdirSync(BUILT)])) {
  const path = `${BUILT}/${name}`;
  if (read(path) === wanted.get(name)) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is out of date. Run "make assets".`);
    process.exitCode = 1;
  } else if (wanted.has(name)) writeFileSync(path, wanted.get(name));
  else rmSync(path);
}
