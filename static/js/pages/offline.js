/** Lists the games that the service worker has kept, newest first. */
import { one } from "../view/dom.js";

const template = /** @type {HTMLTemplateElement} */ (one(document, "[data-game]"));
for (const name of (await globalThis.caches?.keys()) ?? []) {
  const cache = await caches.open(name);
  for (const request of await cache.keys()) {
    if (!new URL(request.url).pathname.startsWith("/games/")) continue;
    const html = (await (await cache.match(request))?.text()) ?? "";
    const item = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
    one(item, "a").setAttribute("href", request.url);
    one(item, "strong").textContent = new DOMParser()
      .parseFromString(html, "text/html")
      .title.replace(" · Scorekeeper", "");
    one(document, "[data-games]").prepend(item);
  }
}
