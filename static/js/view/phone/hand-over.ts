/** The Share panel of a game that lives on this phone: a QR code and a link that hold the whole game. */
import { encode } from "uqr";
import { loadGame } from "../../keeping/phone/games.ts";
import { copyFragment } from "../../keeping/phone/links.ts";
import { gameId } from "../../keeping/phone/pages.ts";
import { byId, mark, one } from "../dom.ts";
import { languageNeutralAddress } from "./language.ts";

/** A QR code can hold a few more characters, but is then too dense to scan from a phone's screen. */
const MOST_IN_CODE = 2000;

/** Redraws the game's link and QR code each time the Share panel opens. */
export function setUpHandOver() {
  document.addEventListener("click", (event) => {
    if ((event.target as Element).closest("[data-panel=share]")) paintHandOver();
  });
  if (byId("share").hasAttribute("open")) paintHandOver();
}

/** Shows a link that holds the whole game, and its QR code, or a notice if it is too long for one. */
function paintHandOver() {
  const record = loadGame(gameId());
  if (!record) return;
  const link = languageNeutralAddress("import") + copyFragment(record);
  const panel = byId("hand-over");
  const code = one(panel, "svg");
  const fits = link.length <= MOST_IN_CODE;
  (one(panel, "input") as HTMLInputElement).value = link;
  mark(code, "hidden", !fits);
  mark(one(panel, ".notice"), "hidden", fits);
  if (!fits) return;
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  mark(code, "viewBox", `0 0 ${size} ${size}`);
  mark(one(code, "path"), "d", squares.join(""));
}
