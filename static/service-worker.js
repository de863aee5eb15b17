// Keeps one build in a cache of its own, and in it only files that match the build's hashes. A newer build installs
// beside it and waits, so an update never mixes files and never interrupts a game.
// scripts/lay-out-site puts BUILD above this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const PAGE = `${ROOT}index.html`;
const CODE = ROOT + BUILD.codeFolder;
const DATA = ROOT + BUILD.dataFolder;
const DEFINITION_CHECKS = `${DATA}definitions/checks.txt`;
// Several copies of the app can share an origin, and so its caches.
const CACHE_PREFIX = `word-ladder ${ROOT} `;
const CACHE = CACHE_PREFIX + BUILD.id;

// Games have at most six letters. Meanings of longer words are kept only once they are asked for.
const GAME_DEFINITIONS = /\/definitions\/[1-6]\/[^/]+$/;
// Python, Java and the words of each language but English are kept only once they have been used or asked for.
const LATE_FOLDER = /^(python|java)-|^data-[^/]+\/languages\/([^/]+)\//;
const KEEP = 'keep-';
// Some hosts add to every page, so the sandbox's frame is known by the end of its script and its last tag.
const FRAME = /\/frame\.html$/;
const FRAME_MARKS = ['dataset.listening', '</html>'];
// More at once would hold up the page's own downloads.
const PARALLEL_DOWNLOADS = 4;
const DOWNLOAD_LIMIT_MS = 60_000;

/** @typedef {Map<string, string>} Checks The hash of each file, by its address. */

/**
 * Reads `PATH=HASH` pairs whose paths are relative to `folder`.
 * @type {(text: string, folder: string) => Checks}
 */
function parseChecks(text, folder) {
  const pairs = [...text.matchAll(/(\S+?)=(\S+)/g)];
  return new Map(pairs.map(([, path, hash]) => [folder + path, hash]));
}

const CHECKS = parseChecks(BUILD.checks, ROOT);

/** @type {() => Promise<Checks>} */
async function definitionChecks() {
  const response = await kept(DEFINITION_CHECKS);
  return response ? parseChecks(await response.text(), DATA) : new Map();
}

/** @type {(response: Response) => Promise<string>} */
async function hashOf(response) {
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** @type {(url: string) => string} */
function withoutParameters(url) {
  return url.split(/[?#]/)[0];
}

/** @type {(url: string) => boolean} */
function isPage(url) {
  return [ROOT, PAGE].includes(withoutParameters(url));
}

// Filling the cache

/**
 * Broken storage counts as empty, so that the app still works online.
 * @type {(address: string) => Promise<Response | undefined>}
 */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @type {(address: string, hash: string | undefined, response: Response) => Promise<boolean>} */
async function isRight(address, hash, response) {
  if (!FRAME.test(address)) return (await hashOf(response)) === hash;
  const text = await response.text();
  return FRAME_MARKS.every((mark) => text.includes(mark));
}

/** @type {(address: string, hash: string | undefined, response: Response | undefined) => Promise<boolean>} */
async function keepIfRight(address, hash, response) {
  if (!response?.ok || !(await isRight(address, hash, response.clone()))) return false;
  const cache = await caches.open(CACHE);
  await cache.put(address, response);
  return true;
}

/** @type {(address: string, cache: RequestCache) => Promise<Response>} */
function download(address, cache) {
  return fetch(address, { cache, signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
}

/**
 * Tries an older build's cache, then the browser's cache or the host, then the host alone.
 * @type {(address: string, hash: string) => Promise<void>}
 */
async function keepFile(address, hash) {
  const sources = [
    () => caches.match(address, { ignoreVary: true }),
    () => download(address, 'default'),
    () => download(address, 'reload'),
  ];
  for (const source of sources) {
    try {
      if (await keepIfRight(address, hash, await source())) return;
    } catch {
      // One bad file must not cost the others. The next refill tries it again.
    }
  }
}

/** @type {(files: [string, string][]) => Promise<void>} */
async function keepFiles(files) {
  // The lanes share one iterator, so each file goes to the first that is free.
  const queue = files.values();
  const lanes = Array.from({ length: PARALLEL_DOWNLOADS }, async () => {
    for (const [address, hash] of queue) await keepFile(address, hash);
  });
  await Promise.all(lanes);
}

/** @type {(address: string) => string | undefined} */
function lateKindOf(address) {
  const [, runtime, language] = LATE_FOLDER.exec(address.slice(ROOT.length)) ?? [];
  return runtime ?? language;
}

/**
 * Those that any build has kept a file of, so that what worked offline still does after an update.
 * @type {() => Promise<Set<string | undefined>>}
 */
async function usedLateKinds() {
  const used = new Set();
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX)) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) used.add(lateKindOf(request.url));
  }
  return used;
}

/** @type {(kind: string) => Promise<void>} */
async function keepLateFolder(kind) {
  for (const [address, hash] of CHECKS) {
    if (lateKindOf(address) === kind && !(await kept(address))) await keepFile(address, hash);
  }
}

/**
 * The files that offline use needs and the cache lacks, with their hashes.
 * @type {() => Promise<[string, string][]>}
 */
async function missingFiles() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const definitions = [...(await definitionChecks())].filter(([address]) => GAME_DEFINITIONS.test(address));
  const used = await usedLateKinds();
  const wanted = [...CHECKS].filter(([address]) => !lateKindOf(address) || used.has(lateKindOf(address)));
  return [...wanted, ...definitions].filter(([address]) => !present.has(address));
}

/** @type {() => Promise<void>} */
async function keepMissingFiles() {
  // The definitions cannot be listed until the file of their hashes is here.
  const hash = /** @type {string} */ (CHECKS.get(DEFINITION_CHECKS));
  if (!(await kept(DEFINITION_CHECKS))) await keepFile(DEFINITION_CHECKS, hash);
  await keepFiles(await missingFiles());
}

/**
 * Some hosts add to every page, so it is known by its folders and its last tag rather than by a hash.
 * @type {() => Promise<boolean>}
 */
async function keepPage() {
  const response = await download(PAGE, 'reload');
  const text = await response.text();
  const marks = [BUILD.codeFolder, BUILD.dataFolder, '</html>'];
  if (!response.ok || !marks.every((mark) => text.includes(mark))) return false;
  const cache = await caches.open(CACHE);
  // A copy, since a response that was redirected may not answer a navigation.
  await cache.put(PAGE, new Response(text, { headers: response.headers }));
  return true;
}

/** @type {() => Promise<boolean>} */
async function hasAllCode() {
  const code = [...CHECKS.keys()].filter((address) => address.startsWith(CODE));
  const responses = await Promise.all(code.map(kept));
  return responses.every(Boolean);
}

// Answering the page

/** @type {() => Promise<void>} */
async function install() {
  await keepMissingFiles();
  // The page comes last. If the connection was lost meanwhile, this fails and the older copy stays in use.
  const canStart = (await keepPage()) && (await hasAllCode());
  if (!canStart) throw new Error('The host did not give this build; the next visit tries again.');
}

/** @type {() => Promise<void>} */
async function activate() {
  const names = await caches.keys();
  const stale = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {() => Promise<void>} */
async function refill() {
  const isWhole = (await kept(PAGE)) && (await missingFiles()).length === 0;
  if (isWhole) return;
  // A host with a newer build no longer has these files, and that build's worker keeps its own.
  const hostHasThisBuild = await keepPage().catch(() => false);
  if (hostHasThisBuild) await keepMissingFiles();
}

/**
 * Another tab would be left running the old code without its files.
 * @type {(asker: ExtendableMessageEvent['source']) => Promise<void>}
 */
async function takeOverIfAlone(asker) {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = windows.filter((client) => isPage(client.url));
  if (tabs.length <= 1) {
    await worker.skipWaiting();
  } else {
    asker?.postMessage('other-tabs-open');
  }
}

/**
 * Without its code the kept page may never start, as the host may have moved on to another build.
 * @type {(request: Request) => Promise<Response>}
 */
async function respondWithPage(request) {
  const page = await kept(PAGE);
  return page && (await hasAllCode()) ? page : fetch(request);
}

/** @type {(address: string, response: Response) => Promise<void>} */
async function keepInPassing(address, response) {
  const hash = CHECKS.get(address) ?? (await definitionChecks()).get(address);
  // A full disk costs only the offline copy.
  await keepIfRight(address, hash, response).catch(() => {});
}

/** @type {(event: FetchEvent, address: string) => Promise<Response>} */
async function respondWithFile(event, address) {
  const file = await kept(address);
  // Some hosts redirect the sandbox's frame.html, and a response that was redirected may not answer a navigation.
  if (file) return file.redirected ? new Response(file.body, { headers: file.headers }) : file;
  const response = await fetch(event.request);
  event.waitUntil(keepInPassing(address, response.clone()));
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));

worker.addEventListener('message', (event) => {
  if (event.data === 'refill') event.waitUntil(refill());
  if (event.data.startsWith(KEEP)) event.waitUntil(keepLateFolder(event.data.slice(KEEP.length)));
  if (event.data === 'update') event.waitUntil(takeOverIfAlone(event.source));
});

worker.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const address = withoutParameters(event.request.url);
  if (isPage(address)) {
    event.respondWith(respondWithPage(event.request));
  } else if (CHECKS.has(address) || address.startsWith(DATA)) {
    event.respondWith(respondWithFile(event, address));
  }
});
