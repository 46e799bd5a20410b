// The service worker. It keeps one whole build in a cache, and serves the page from there.
//
// Each build's code has a folder of its own, so a new worker can take over at once: a tab of an older build goes on
// asking for its own files, and their cache stays until the last such tab has closed.

// scripts/stamp.js fills in these two: the build's name, and each file's SHA-256.
const BUILD = "";
/** @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;
/** Caches belong to the whole origin. No address has a space, so no other copy's names start with this. */
const PREFIX = `shima ${scope} `;
const CACHE = PREFIX + BUILD;
/** The picture reader's files. They are stored once it has been used, and from then on with each update. */
const READER = /\/(reader\.js|picture\.js|picture_bg\.wasm)$/;
/** Where the system posts what is shared with the installed app, and where that waits for the page. */
const SHARED = `${scope}shared`;

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "reader" ? storeReader() : greet(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method === "POST" && address === SHARED) event.respondWith(takeShared(request));
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length);
  if (address === scope || address === PAGE) event.respondWith(page(request));
  else if (Object.hasOwn(FILES, path) || /^app-[0-9a-f]+\//.test(path)) event.respondWith(file(request, address));
});

/** Caches the whole build or, if the host is in the middle of a deployment, fails and caches nothing. */
async function store() {
  const wantsReader = (await Promise.all((await otherCaches()).map(hasReader))).includes(true);
  await put([
    ...downloadFiles((path) => wantsReader || !READER.test(path)),
    // Some hosts add to HTML, so the page need only name this build. It comes last, and so marks a cache as complete.
    download(PAGE, async (body) => new TextDecoder().decode(body).includes(BUILD)),
  ]);
}

async function storeReader() {
  if (!(await hasReader(CACHE))) await put(downloadFiles((path) => READER.test(path))).catch(() => {});
}

/** @param {string} cacheName */
async function hasReader(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.some(({ url }) => READER.test(url) && url.endsWith(".wasm"));
}

/** @param {(path: string) => boolean} isWanted */
function downloadFiles(isWanted) {
  const files = Object.entries(FILES).filter(([path]) => isWanted(path));
  return files.map(([path, hash]) => download(scope + path, async (body) => (await sha256(body)) === hash));
}

/**
 * Stores the files in their order, once all have come.
 * @param {ReturnType<typeof download>[]} downloads
 */
async function put(downloads) {
  const [files, cache] = [await Promise.all(downloads), await caches.open(CACHE)];
  for (const { address, response } of files) await cache.put(address, response);
}

/**
 * Leaves a shared file, or else the shared words and link, for www/offline.js to pick up.
 * @param {Request} request
 */
async function takeShared(request) {
  const form = await request.formData();
  const [file, text] = [form.get("file"), [form.get("text"), form.get("url")].join("\n")];
  await (await caches.open(SHARED)).put(SHARED, new Response(file instanceof Blob && file.size ? file : text));
  return Response.redirect(`${scope}?shared`, 303);
}

/**
 * Takes a file from the browser's own cache if it is right there, or else from the host.
 * @param {string} address
 * @param {(body: ArrayBuffer) => Promise<boolean>} isRight
 */
async function download(address, isRight) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(address, { cache });
    const body = await response.arrayBuffer();
    // A new response forgets any redirect, which a browser would refuse for the page.
    if (response.ok && (await isRight(body))) return { address, response: new Response(body, response) };
  }
  throw new Error(`${address} is not the file of ${BUILD}`);
}

/** @param {ArrayBuffer} body */
async function sha256(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function storedPage() {
  return caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
}

/**
 * Whether the page came from `trunk serve`, where a reload must show the latest edit. Trunk.toml sets the header.
 * @param {Response} stored
 */
function isDevelopment(stored) {
  return stored.headers.has("x-trunk-serve");
}

/** @param {Request} request */
async function page(request) {
  const stored = await storedPage();
  if (!stored) return fetch(request);
  return isDevelopment(stored) ? fetch(request).catch(() => stored) : stored;
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function file(request, address) {
  for (const cacheName of [CACHE, ...(await otherCaches())]) {
    const stored = await caches.match(address, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * A tab says which build it runs, and is answered if a reload would give it another.
 * @param {ExtendableMessageEvent} event
 */
async function greet({ data: build, source }) {
  const stored = await storedPage();
  // The browser, or another page of this origin, may have cleared the cache.
  if (!stored) await store().catch(() => {});
  else if (build === BUILD) await dropUnusedCaches();
  else if (!isDevelopment(stored)) source?.postMessage("update");
}

/** Each tab holds a lock with the name of its build's cache. */
async function dropUnusedCaches() {
  const others = await otherCaches();
  const { held = [] } = await navigator.locks.query();
  // One of the others would then be the next build's.
  if (worker.registration.installing || worker.registration.waiting) return;
  const unused = others.filter((cache) => !held.some(({ name }) => name === cache));
  await Promise.all(unused.map((cache) => caches.delete(cache)));
}
