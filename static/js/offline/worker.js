// The service worker. It keeps the table's files and two pages that name nobody. Every other page
// comes from the server, so a player's is never stored, and is never older than the server.

/** Set by the script at /service-worker.js, which loads this one. */
const { edition, table, noNetwork, files, preloads } = self.kept;
const PREFIX = "table-";
const CACHE = PREFIX + edition;
const HASHED = /\.[0-9a-f]{12}\.\w+$/;
/** How long the table may take to open, and how long any other page or a link to it. */
const [OPENING_MS, FOLLOWING_MS] = [3000, 10_000];
const POLICY = "Content-Security-Policy";
const ASK_AGAIN = '<!doctype html><meta http-equiv="refresh" content="0">';
/** What a browser that knows of routes can answer without waiting for this worker. */
const ROUTES = [
  { condition: { requestMethod: "POST" }, source: "network" },
  ...files
    .filter((path) => HASHED.test(path))
    .map((urlPattern) => ({ condition: { urlPattern }, source: { cacheName: CACHE } })),
];
let givesHeadStart = true;

/** The site's own 503 says when to come back, or is its report of health. */
const explainsItself = (headers) =>
  headers.has("Retry-After") || headers.get("Content-Type") === "application/json";
/** A proxy's answers. */
const isUnreached = ({ status, headers }) =>
  [502, 504].includes(status) || status >= 520 || (status === 503 && !explainsItself(headers));

const kept = (path) =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

async function dropCaches(spared) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== spared);
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    files.map((path) => new Request(path, { cache: HASHED.test(path) ? "default" : "no-cache" })),
  );
  for (const path of [noNetwork, table]) {
    const page = await fetch(path + self.location.search); // It names the language.
    // In the middle of an upgrade it may be another version's, and name other files.
    if (page.headers.get("Offline-Edition") !== edition) throw new Error("Another edition");
    await cache.put(path, page);
  }
}

async function install() {
  try {
    await fill();
  } catch (fault) {
    if (fault.name === "QuotaExceededError") {
      // The old edition goes too, or it would be served for ever. That may make room for next time.
      await dropCaches();
      const pages = await self.clients.matchAll({ includeUncontrolled: true });
      for (const page of pages) page.postMessage("full");
    }
    throw fault;
  }
  await self.skipWaiting();
}

async function activate() {
  await self.registration.navigationPreload?.enable();
  await dropCaches(CACHE);
  await self.clients.claim();
}

/** A browser may empty the cache and keep the worker. */
async function mend() {
  if (!(await kept(table))) await fill();
}

/** Null if it fails or is late. One bar of signal neither answers nor fails. */
function inTime(promise, ms) {
  const late = new Promise((resolve) => ms && setTimeout(resolve, ms, null));
  return Promise.race([promise.catch(() => null), late]);
}

/** The server's page, or else the kept one at `standIn`. With no `ms` it waits as a browser does. */
async function freshOr(standIn, fresh, ms) {
  const reply = await inTime(fresh, ms);
  const isAway = !reply || isUnreached(reply) || (standIn === table && reply.status === 503);
  return isAway ? ((await kept(standIn)) ?? fresh) : reply;
}

/**
 * The table's headers go at once, so that the browser starts the page and loads its files during
 * the round trip. A reply that those headers would misdescribe is asked for again, plainly.
 */
function withHeadStart(keptTable, fresh) {
  const headers = new Headers(keptTable.headers);
  for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
  headers.set("Link", preloads);
  async function read(reply) {
    if (isUnreached(reply) || reply.status === 503) return null;
    if (reply.ok && reply.headers.get(POLICY) === headers.get(POLICY)) return reply.text();
    givesHeadStart = false;
    return ASK_AGAIN;
  }
  async function start(body) {
    const text = (await inTime(fresh.then(read), OPENING_MS)) ?? (await keptTable.text());
    body.enqueue(new TextEncoder().encode(text));
    body.close();
  }
  return new Response(new ReadableStream({ start }), { headers });
}

async function page(event, path) {
  const { request } = event;
  const fresh = Promise.resolve(event.preloadResponse).then((early) => {
    // Firefox answers with an error where the others fail.
    if (early?.type === "error") throw new TypeError("No answer");
    return early ?? fetch(request);
  });
  event.waitUntil(fresh.then(mend).catch(() => {}));
  if (path === table) return (await kept(table)) ?? fresh;
  // Trying again has no limit, or a page that is only slow could never be opened.
  const isReload = ["no-cache", "reload"].includes(request.cache);
  // An installed simple table opens here, and is sent on to "/".
  if (request.url.endsWith("/simple/?installed")) return freshOr(table, fresh, OPENING_MS);
  if (path !== "/") return freshOr(noNetwork, fresh, isReload ? 0 : FOLLOWING_MS);
  if (request.referrer.startsWith(self.origin)) return freshOr(table, fresh, FOLLOWING_MS);
  const keptTable = givesHeadStart && (await kept(table));
  return keptTable ? withHeadStart(keptTable, fresh) : freshOr(table, fresh, OPENING_MS);
}

async function file(request, path) {
  if (HASHED.test(path)) return (await kept(path)) ?? fetch(request);
  return fetch(request).catch(async () => (await kept(path)) ?? Response.error());
}

self.addEventListener("install", (event) => {
  event.addRoutes?.(ROUTES)?.catch(() => {});
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.origin) return;
  if (request.mode === "navigate") event.respondWith(page(event, pathname));
  else if (files.includes(pathname)) event.respondWith(file(request, pathname));
});
