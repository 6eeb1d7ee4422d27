// The service worker: keeps one whole build, so that the page starts with no connection.
// scripts/build-web fills in the checksum of the build, and its languages.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Copies of the game on one host share its caches. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;
const PAGE = "./";
const FILES = ["icon.png", "manifest.json", "loader.js?@BUILD@", "battleship.js?@BUILD@", "battleship_bg.wasm?@BUILD@"];
const LANGUAGES = "@LANGUAGES@".split(" ").map((tag) => `languages/${tag}.ftl?@BUILD@`);

/** A connection slower than this to answer is as good as none. */
const PATIENCE_MS = 3000;

/** @returns {Promise<void>} */
async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "reload" }), ...FILES, ...LANGUAGES]);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * From the server while it answers without an error, which is how a new build arrives.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request);
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  // A redirect is not `ok`, but must be followed.
  const sound = fresh.then((response) => (response.status < 400 ? response : kept));
  return Promise.race([sound.catch(() => kept), tooLate]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(worker.registration.scope)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
