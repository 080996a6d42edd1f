/** Sending the result as a picture and a line. The game page loads this when a game ends. */
import { isolated } from "../golf/text.js";
import { _ } from "../golf/wording/language.js";
import { headline, titleOf } from "../golf/wording/scorecard.js";
import { byId, one, say } from "../view/dom.js";
import { saveFile } from "../view/files.js";
import { offer } from "../view/links.js";
import { openPanel } from "../view/menus.js";
import { drawPicture } from "../view/moments/picture.js";
import { figureOf } from "../view/places.js";

/** It holds no link at all, so it can be passed on to anyone. @param {Scorecard} scorecard */
function resultLine(scorecard) {
  const standings = scorecard.ranking.map((standing) => {
    const blanks = { name: isolated(standing.player.label), figure: figureOf(standing, scorecard) };
    return standing.left ? _("{name} {figure} (left)", blanks) : _("{name} {figure}", blanks);
  });
  return _("{title}: {headline}. {standings}.", {
    title: isolated(titleOf(scorecard.state)),
    headline: headline(scorecard),
    standings: standings.join(", "),
  });
}

/** Made with no waiting, as a browser opens its share sheet only straight after a tap. @param {Scorecard} scorecard */
function pictureFile(scorecard) {
  const canvas = /** @type {HTMLCanvasElement} */ (one(byId("share-result"), "canvas"));
  drawPicture(canvas, scorecard);
  const bytes = Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (letter) => letter.charCodeAt(0));
  const name = [titleOf(scorecard.state), scorecard.state.date].filter(Boolean).join(" ");
  return new File([bytes], `${name.replace(/[\\/:*?"<>|]/g, " ")}.png`, { type: "image/png" });
}

/** @param {Scorecard} scorecard */
export async function shareResult(scorecard) {
  const text = resultLine(scorecard);
  if (await offer({ files: [pictureFile(scorecard)], text })) return;
  say(one(byId("share-result"), "textarea"), text);
  openPanel("share-result");
}

/** @param {Scorecard} scorecard */
export const savePicture = (scorecard) => saveFile(pictureFile(scorecard));
