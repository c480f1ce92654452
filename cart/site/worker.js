// Keeps a copy of the whole site, so that it starts with no connection. It never touches the saves.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = "{{files}}".split(" ");
const PAGE = "index.html";
// Sites under other paths of this host share its caches.
const PREFIX = `psion-port ${worker.registration.scope} `;
const CACHE = `${PREFIX}{{build}}`;
const PATIENCE_MS = 3000;

// If any file fails to arrive, the worker is not installed, and the last build stays whole.
async function keepFiles() {
  const cache = await caches.open(CACHE);
  // The runtime's folder is named for its content, so the browser's own copy of it is never stale.
  /** @param {string} file */
  const fresh = (file) => new Request(file, { cache: file.startsWith("runtime-") ? "default" : "reload" });
  await cache.addAll(FILES.map(fresh));
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

// The host's page comes first, so that a new build is taken at once.
async function newestPage() {
  try {
    const response = await fetch(PAGE, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return await asPage(response);
  } catch {
    // No connection, or one too poor to wait for.
  }
  const copy = await kept(PAGE);
  return copy ? asPage(copy) : fetch(worker.registration.scope);
}

// Read whole, so that a download cut short falls back. It also hides a host's redirect, which would be refused.
/** @param {Response} response */
async function asPage(response) {
  return new Response(await response.blob(), { headers: response.headers });
}

/** @param {Request} request */
function isThePage(request) {
  const address = request.url.replace(/[?#].*/, "");
  return request.mode === "navigate" && [worker.registration.scope, worker.registration.scope + PAGE].includes(address);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(isThePage(request) ? newestPage() : kept(request).then((copy) => copy ?? fetch(request)));
});
