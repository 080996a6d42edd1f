/** Links between the pages of a game that lives on this phone. */
import { hasServer, offlinePage } from "../addresses.ts";
import type { PhoneGame } from "./games.ts";
import { unsavedFragment } from "./games.ts";

export { gameId } from "./games.ts";

/** The address of an offline page, such as `table`, for the game with this id. It carries an unsaved game along. */
export const pageOf = (name: string, id?: string) =>
  id ? offlinePage(name, { game: id }) + unsavedFragment(id) : offlinePage(name);

/** The address of a game's own page, which is read-only if another phone keeps the score. */
export const gamePage = ({ id, following }: PhoneGame) => pageOf(following ? "follow" : "game", id);

export const homePage = () => (hasServer() ? "/" : "./");

/** Adds a game's id to the page's links. They end in `game=`, because the page was rendered with no game. */
export function pointLinksAt(id: string) {
  const links = document.querySelectorAll('a[href$="game="]') as NodeListOf<HTMLAnchorElement>;
  for (const link of links) {
    const address = link.href + encodeURIComponent(id);
    const update = () => link.setAttribute("href", address + unsavedFragment(id));
    link.addEventListener("click", update);
    update();
  }
}
