// Lowers each file in static/css/ into static/built/, for the oldest browsers that the site serves.
// With --check it writes nothing, and fails if a built file is out of date.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { browserslistToTargets, transform } from "lightningcss";

const [SOURCE, BUILT] = ["static/css", "static/built"];
const targets = browserslistToTargets(["ios_saf 16", "safari 16", "chrome 105", "firefox 103"]);

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : null);

function lowered(filename) {
  if (!existsSync(filename)) return null;
  const { code } = transform({ filename, code: readFileSync(filename), targets, minify: true });
  return code.toString();
}

for (const name of new Set([...readdirSync(SOURCE), ...readdirSync(BUILT)])) {
  if (!name.endsWith(".css")) continue;
  const [path, wanted] = [`${BUILT}/${name}`, lowered(`${SOURCE}/${name}`)];
  if (read(path) === wanted) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is out of date. Run "make styles".`);
    process.exitCode = 1;
  } else if (wanted === null) rmSync(path);
  else writeFileSync(path, wanted);
}
