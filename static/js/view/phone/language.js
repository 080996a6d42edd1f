/** A static site has a folder for each language, and no server to choose among them. */
import { browserStorage } from "../../keeping/storage.js";
import { all } from "../dom.js";

const CHOICE = "golf-language";

/** The home page goes to the language that was last chosen, or else to the browser's. */
export function followLanguage() {
  const links = /** @type {HTMLAnchorElement[]} */ (all(document, "a[hreflang]"));
  for (const link of links) {
    link.addEventListener("click", () => {
      try {
        browserStorage()?.setItem(CHOICE, link.hreflang);
      } catch {}
    });
  }
  const { lang, dataset } = document.documentElement;
  // A link that names a language ends in `game=`, so it is never overruled.
  if (dataset.onPhone !== "index" || lang !== "en" || new URLSearchParams(location.search).has("game")) return;
  const wanted = [browserStorage()?.getItem(CHOICE) ?? "", ...navigator.languages].flatMap((tag) => [
    tag,
    tag.split("-")[0],
  ]);
  const best = wanted.flatMap((tag) => links.filter((link) => link.hreflang === tag))[0];
  if (best && best.hreflang !== lang) location.replace(best.pathname + location.search + location.hash);
}
