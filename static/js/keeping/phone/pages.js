/** Links between the pages of a game that lives on this phone. */
import { hasServer, phonePage } from "../addresses.js";
import { carrying } from "./games.js";

export { gameId } from "./games.js";

/** @param {string} name Such as `game`, `table` or `print`. @param {string} [id] */
export const pageOf = (name, id) => (id ? phonePage(name, { game: id }) + carrying(id) : phonePage(name));

export const homePage = () => (hasServer() ? "/" : "./");

/** The page was made for no game in particular, so its links end in `game=`. @param {string} id */
export function leadTo(id) {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('a[href$="game="]'));
  for (const link of links) {
    const address = link.href + encodeURIComponent(id);
    const aim = () => link.setAttribute("href", address + carrying(id));
    link.addEventListener("click", aim);
    aim();
  }
}
