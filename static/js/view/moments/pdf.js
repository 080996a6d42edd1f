/** Fetches a finished game's PDF ahead of time, so that it is there as soon as it is asked for. */
import { byId } from "../dom.js";
import { fetchFile, saveFile } from "../files.js";
import { closePanels } from "../menus.js";
import { isDecided } from "../places.js";

/** Which PDF was last asked for, and the file once it has come. @type {{edition: string, url: string, file?: File | null} | undefined} */
let fetched;

/** Asks once the game is over and the server has all of it, and again after any change. @param {Scene} scene */
export function fetchPdf({ scorecard, keeper }) {
  const { state } = scorecard;
  const unsent = keeper.outbox.waiting.length > 0;
  const ready = isDecided(scorecard) && !unsent && !keeper.trouble;
  const paper = /** @type {HTMLInputElement | null} */ (document.querySelector("[data-paper] :checked"))?.value;
  const edition = `${state.revision} ${paper}`;
  if (unsent || fetched?.edition !== edition) fetched = undefined;
  const url = /** @type {HTMLAnchorElement | null} */ (byId("afterwards").querySelector("[data-pdf]"))?.href;
  if (!ready || !url || fetched?.url === url) return;
  /** @type {NonNullable<typeof fetched>} */
  const asked = { edition, url };
  fetched = asked;
  fetchFile(url).then((file) => {
    asked.file = file;
  });
}

/** Without a fresh file, the link works as any other. */
export function setUpPdf() {
  byId("game").addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!fetched?.file || link?.href !== fetched.url || event.defaultPrevented) return;
    event.preventDefault();
    closePanels();
    saveFile(fetched.file);
  });
}
