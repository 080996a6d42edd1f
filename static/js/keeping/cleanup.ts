/** Removes the phone's copies of a server's games: deleted ones, those not opened for a long time, or all of them. */

import { browserFetch, callApi } from "./api.ts";
import type { GameStorage } from "./storage.ts";
import { browserStorage, storagesOf } from "./storage.ts";

const SERVER_GAME_PREFIX = /^(score|watch)-/;
const KEEP_DAYS = 60;
const MOST_LINKS_CHECKED = 250;

/** The storage of each server's game that this phone has opened. */
export const serverGameStorages = (browser: Storage | null) => storagesOf(SERVER_GAME_PREFIX, browser);

/** Whether the phone has scores that the server doesn't. */
const hasUnsentScores = (game: GameStorage) => game.list("write:").length > 0 || Boolean(game.get("loss"));

/** Removes copies of server games that were deleted, or are long unopened and fully sent. `openGame` is kept. */
export async function forgetOldGames(
  openGame?: string,
  browser: Storage | null = browserStorage(),
  send: typeof fetch = browserFetch,
) {
  const longAgo = Date.now() - KEEP_DAYS * 86400000;
  const others = () => serverGameStorages(browser).filter(({ game }) => game !== openGame);
  const old = others().filter((game) => game.get("opened") < longAgo && !hasUnsentScores(game));
  forget(old, browser);

  const watchToken = ({ game }: GameStorage) => game.replace(SERVER_GAME_PREFIX, "");
  const pages = openGame ? [] : await cachedGamePages();
  const links = [...pages.map(({ link }) => link), ...others().map(watchToken)].slice(0, MOST_LINKS_CHECKED);
  if (!links.length) return;
  const answer = await callApi(send, `/api/deleted-games?links=${links.join(",")}`).catch(() => null);
  const deleted = new Set(answer?.body.deleted);
  const gone = others().filter((game) => deleted.has(watchToken(game)));
  const paths = gone.map((game) => game.get("page"));
  forget(gone, browser);
  for (const page of await cachedGamePages())
    if (deleted.has(page.link) || paths.includes(page.path)) await page.drop();
}

/** Removes every server's game from this phone, except those with scores that the server doesn't have yet. */
export function forgetAllGames(browser: Storage | null = browserStorage()) {
  const sent = serverGameStorages(browser).filter((game) => !hasUnsentScores(game));
  const moved = storagesOf(/^phone-/, browser).filter((game) => game.get("moved") && !game.get("game"));
  forget([...sent, ...moved, ...storagesOf(/^series-/, browser)], browser);
}

/** Removes these games. When no game is left, what was remembered about their series goes too. */
function forget(games: GameStorage[], browser: Storage | null) {
  for (const game of games) game.forget();
  if (!serverGameStorages(browser).length) for (const series of storagesOf(/^series-/, browser)) series.forget();
}

/** The game pages in the service worker's cache. Plain HTTP has no cache, and a private window may refuse it. */
async function cachedGamePages() {
  const pages = [];
  try {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const [path, link] = /^\/games\/([\w-]+)$/.exec(new URL(request.url).pathname) ?? [];
        if (path) pages.push({ path, link, drop: () => cache.delete(request, { ignoreVary: true }) });
      }
    }
  } catch {}
  return pages;
}
