// Keeps one whole build in a cache of its own. A newer build installs beside it and takes over only once every tab
// of the app has closed, so an update never mixes files and never interrupts a game.
// scripts/lay-out-site puts BUILD above this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Several copies of the app can share an origin, and so its caches.
const PREFIX = `word-ladder ${PAGE} `;
const CACHE = PREFIX + BUILD.id;

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch(PAGE, { cache: 'reload' });
  const text = await page.clone().text();
  if (!BUILD.folders.every((folder) => text.includes(folder))) {
    throw new Error('The host is between two builds; the next visit tries again.');
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files);
  await cache.put(PAGE, page);
}

/** @returns {Promise<void>} */
async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const cache = await caches.open(CACHE);
  const cached = await cache.match(address === `${PAGE}index.html` ? PAGE : address, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request);
  if (response.ok && BUILD.folders.some((folder) => address.startsWith(PAGE + folder))) {
    // A full disk must not cost the user this response.
    cache.put(address, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});
