/** Keeps this release's files and the games opened lately, for reloading with no network. It never touches the outbox. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The server fills these two in.
const CACHE = "scorekeeper-__RELEASE__";
const FILES = "__FILES__".split(" ");
const GAME = /^\/games\/[\w-]+$/;
const GAMES_KEPT = 20;
const PATIENCE_MS = 3000;

/** @param {Cache} cache */
const gamesIn = async (cache) =>
  (await cache.keys()).map(({ url }) => new URL(url).pathname).filter((path) => GAME.test(path));

/** @param {string} path @param {Response} answer */
async function keepGame(path, answer) {
  const cache = await caches.open(CACHE);
  if (answer.status === 404) await cache.delete(path);
  if (answer.ok) await cache.put(path, answer);
  for (const old of (await gamesIn(cache)).slice(0, -GAMES_KEPT)) await cache.delete(old);
}

/** Kept pages name their own release's files, so they are fetched anew. If any of it fails, the old worker stays. */
async function install() {
  await (await caches.open(CACHE)).addAll([...FILES, "/offline"]);
  for (const name of (await caches.keys()).filter((other) => other !== CACHE)) {
    for (const path of await gamesIn(await caches.open(name))) {
      const answer = await fetch(path);
      if (answer.status >= 500) throw new Error("The server is not ready");
      await keepGame(path, answer);
    }
  }
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function file(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const answer = await fetch(request);
  if (answer.ok) await cache.put(request, answer.clone()).catch(() => {});
  return answer;
}

/** The server's page if it comes promptly, or else the kept one. @param {FetchEvent} event @param {string} path */
async function page(event, path) {
  const fresh = fetch(event.request).catch(() => null);
  if (GAME.test(path)) event.waitUntil(fresh.then((answer) => answer && keepGame(path, answer.clone())));
  const kept = GAME.test(path) && (await caches.match(path, { ignoreVary: true }));
  if (!kept) return (await fresh) ?? (await caches.match("/offline", { ignoreVary: true })) ?? Response.error();
  /** @type {Response | null} */
  const answer = await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null))]);
  return answer && answer.status < 500 ? answer : kept;
}

/** A page that loaded before this worker was in charge asks to be kept. @param {string} path */
async function keepIfNew(path) {
  if (GAME.test(path) && !(await caches.match(path, { ignoreVary: true }))) await keepGame(path, await fetch(path));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepIfNew(event.data)));
worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  if (event.request.method === "POST" && path.endsWith("/delete"))
    event.waitUntil(caches.open(CACHE).then((cache) => cache.delete(path.slice(0, -"/delete".length))));
  if (event.request.method !== "GET") return;
  if (path.startsWith("/static/")) event.respondWith(file(event.request));
  else if (event.request.mode === "navigate" && !path.includes(".")) event.respondWith(page(event, path));
});
