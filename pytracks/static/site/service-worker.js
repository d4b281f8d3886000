/**
 * Serves one whole version of the site from the browser's cache. The build puts this at the top of the site, after
 * FILES, which has the hash of each file. A file is kept under its name and hash, so versions share what is the same.
 */

const worker = /** @type {any} */ (self);
const ROOT = worker.registration.scope;
const CACHE = `pytracks ${ROOT}`;
/** These are fetched only if they are used. */
const OPTIONAL = ".whl";

/** @param {string} name */
const keyOf = (name) => `${ROOT}${name}?${encodeURIComponent(FILES[name])}`;

/**
 * The file from the cache or else, once it proves to be of this version, from the host.
 * @param {string} name
 * @param {RequestCache[]} sources
 * @returns {Promise<Response>}
 */
async function kept(name, [source, ...others] = ["default", "reload"]) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(keyOf(name), { ignoreVary: true });
  if (cached) return cached;
  try {
    // Some hosts add to a page's HTML, so the page is known by the hash that is written in it.
    const integrity = name ? FILES[name] : "";
    const response = await fetch(ROOT + name, { mode: "same-origin", cache: source, integrity });
    const isRight = response.ok && (integrity || (await response.clone().text()).includes(FILES[name]));
    if (!isRight) throw new Error(`${ROOT}${name} is missing, or of another version`);
    await cache.put(keyOf(name), response.clone());
    return response;
  } catch (error) {
    if (!others.length) throw error;
    return kept(name, others);
  }
}

async function install() {
  const before = await (await caches.open(CACHE)).keys();
  const usesOptional = before.some(({ url }) => new URL(url).pathname.endsWith(OPTIONAL));
  /** @param {string} name */
  const fetchIfNeeded = (name) =>
    usesOptional || !name.endsWith(OPTIONAL) ? kept(name) : kept(name, ["only-if-cached"]).catch(() => {});
  await Promise.all(Object.keys(FILES).map(fetchIfNeeded));
}

async function activate() {
  await worker.clients.claim();
  // A newer version that is installing has files here too, and will tidy up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const [cache, current] = [await caches.open(CACHE), new Set(Object.keys(FILES).map(keyOf))];
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(ROOT.length).replace(/^index\.html$/, "");
  if (event.request.method === "GET" && address.startsWith(ROOT) && Object.hasOwn(FILES, name)) {
    // With no room to keep a file, the site can still work online.
    event.respondWith(kept(name).catch(() => fetch(event.request)));
  }
});
