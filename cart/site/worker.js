// Keeps a copy of the whole site, so that it starts with no connection. It never touches the saves.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The SHA-256 sum of each file but the page, by its path.
 * @type {Record<string, string>}
 */
const FILES = JSON.parse(`{{files}}`);
const PAGE = "index.html";
// Sites under other paths of this host share its caches.
const PREFIX = `psion-port ${worker.registration.scope} `;
const CACHE = `${PREFIX}{{build}}`;
const PATIENCE_MS = 3000;

/** @param {[path: string, sum: string]} file */
function requestFor([path, sum]) {
  // The runtime's folder is named for its content, so the browser's own copy of it is never stale.
  if (path.startsWith("runtime-")) return new Request(path, { integrity: `sha256-${sum}` });
  // A host may rewrite pictures and text, so their sums are not checked.
  return new Request(path, { cache: "no-cache" });
}

/**
 * Returns the host's page, or throws if it is not there to its end, as when it is still being uploaded.
 * The answer is made anew, which also hides a host's redirect: the browser would refuse that.
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
async function wholePage(address, signal) {
  const response = await fetch(address, { cache: "no-cache", signal });
  const page = await response.blob();
  if (!response.ok || !(await page.text()).includes('<div id="end"')) throw new Error(`${PAGE} is not whole`);
  return new Response(page, { headers: response.headers });
}

/** Copies the site. If any file fails to arrive whole, this worker is not installed, and the last build stays. */
async function keepFiles() {
  // At the address that the player came by, the browser has the page already and need only check it.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const page = await wholePage(tabs.map((tab) => tab.url).find(isThePage) ?? PAGE);
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(FILES).map(requestFor));
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/**
 * Returns the host's page if it can, so that a new build is taken at once.
 * @param {string} address
 */
async function newestPage(address) {
  try {
    return await wholePage(address, AbortSignal.timeout(PATIENCE_MS));
  } catch {
    // There is no connection, or it is too poor to wait for.
    return (await kept(PAGE)) ?? fetch(address, { redirect: "manual" });
  }
}

/** @param {string} address */
function isThePage(address) {
  const { scope } = worker.registration;
  return [scope, scope + PAGE].includes(address.replace(/[?#].*/, ""));
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && isThePage(request.url)) event.respondWith(newestPage(request.url));
  else event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
});
