/** The game's PDF. The server makes it if it can, and otherwise the phone does. */

import { _ } from "../../golf/wording/language.ts";
import { byId, one, say } from "../dom.ts";
import { fetchFile, isInstalled, saveFile } from "../files.ts";
import { closePanels } from "../menus.ts";
import { chosenPaper, rememberPaper } from "../paper.ts";
import { loadWriter, NEEDS_CONNECTION } from "../pdfs.ts";
import type { Scene } from "../scene.ts";

const LINK = "a[data-action=pdf]";

/** The server's PDF of one revision, on one paper. Its file is null if the server made none. */
let fetched: { version: string; file: Promise<File | null> } | undefined;
let shown: Scene | undefined;

/** The server's PDF of the game as it is now, if a server has every hand. Each version is asked for once. */
function serverPdf({ scorecard, keeper }: Scene) {
  if (document.documentElement.dataset.onPhone || keeper.outbox.waiting.length) return null;
  const version = `${scorecard.state.revision} ${chosenPaper()}`;
  if (fetched?.version !== version) {
    if (keeper.trouble) return null;
    fetched = { version, file: fetchFile((one(document, LINK) as HTMLAnchorElement).href) };
  }
  return fetched.file;
}

/** Fetches a decided game's PDF, or an installed app's PDF writer, early: a share sheet can't wait after a tap. */
export async function prefetchPdf(scene: Scene) {
  shown = scene;
  if (scene.scorecard.decided && !(await serverPdf(scene)) && isInstalled()) loadWriter();
}

/** Makes the PDF link save the server's PDF, or else one made on the phone, on the chosen paper. */
export function setUpPdf() {
  rememberPaper();
  byId("files").addEventListener("change", () => shown && prefetchPdf(shown));
  byId("game").addEventListener("click", async (event) => {
    const scene = shown;
    // Under rules that are newer than this page, only the server can explain the hands.
    if (!(event.target as Element).closest(LINK) || !scene || scene.scorecard.outdated) return;
    event.preventDefault();
    closePanels();
    const file = await serverPdf(scene);
    if (file) return saveFile(file);
    const writer = await loadWriter();
    if (writer) saveFile(writer.pdfFile(writer.gamePrintout(scene.scorecard, chosenPaper())));
    else say(byId("notice"), _(NEEDS_CONNECTION));
  });
}
