// The service worker. It keeps the table's files and two pages that name nobody. Every other page
// comes from the server, so a player's is never stored, and is never older than the server.

/** Set by the script at /service-worker.js, which loads this one. */
const { edition, table, noNetwork, files } = self.kept;
const PREFIX = "table-";
const CACHE = PREFIX + edition;
const HASHED = /\.[0-9a-f]{12}\.\w+$/;
/** How long the site may take to open, and how long a link from one of its own pages to the table. */
const [OPENING_MS, FOLLOWING_MS] = [3000, 10_000];
/** A proxy's answers. The site's own 503 explains itself, but it is no table. */
const isUnreached = (status) => status === 502 || status === 504 || status >= 520;
const isAway = (status) => status === 503 || isUnreached(status);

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
    const page = await fetch(path);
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

async function page(event, path) {
  const { request } = event;
  const fresh = Promise.resolve(event.preloadResponse).then((early) => {
    // Firefox answers with an error where the others fail.
    if (early?.type === "error") throw new TypeError("No answer");
    return early ?? fetch(request);
  });
  event.waitUntil(fresh.then(mend).catch(() => {}));
  if (path === table) return (await kept(table)) ?? fresh;
  if (path !== "/") {
    const reply = await fresh.catch(() => null);
    return reply && !isUnreached(reply.status) ? reply : ((await kept(noNetwork)) ?? fresh);
  }
  // One bar of signal neither answers nor fails.
  const patience = request.referrer.startsWith(self.origin) ? FOLLOWING_MS : OPENING_MS;
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const reply = await Promise.race([fresh.catch(() => null), late]);
  return reply && !isAway(reply.status) ? reply : ((await kept(table)) ?? fresh);
}

async function file(request, path) {
  if (HASHED.test(path)) return (await kept(path)) ?? fetch(request);
  return fetch(request).catch(async () => (await kept(path)) ?? Response.error());
}

self.addEventListener("install", (event) => {
  // Where the browser can, a move goes straight to the network and never waits for this worker.
  const posts = { condition: { requestMethod: "POST" }, source: "network" };
  event.addRoutes?.(posts)?.catch(() => {});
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
