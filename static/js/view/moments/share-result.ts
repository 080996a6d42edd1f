/** Shares the result as a picture and a line of text. */

import { isolated } from "../../golf/text.ts";
import type { Scorecard } from "../../golf/types.ts";
import { _ } from "../../golf/wording/language.ts";
import { headline, titleOf } from "../../golf/wording/scorecard.ts";
import { fileName } from "../../wire/game-file.ts";
import { usesSafari } from "../apple.ts";
import { byId, one, say } from "../dom.ts";
import { saveFile } from "../files.ts";
import { openShareSheet } from "../links.ts";
import { openPanel } from "../menus.ts";
import { figureOf } from "../places.ts";
import { shownMilestones } from "./load-history.ts";
import { drawPicture } from "./picture.ts";

/** Returns the result in one line. It has no link to the game, so it is safe to pass on to anyone. */
function resultLine(scorecard: Scorecard) {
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

/** Draws the picture as a PNG file. It is synchronous, because the share sheet opens only straight after a tap. */
function pictureFile(scorecard: Scorecard) {
  const canvas = one(byId("share-result"), "canvas") as HTMLCanvasElement;
  drawPicture(canvas, scorecard, shownMilestones());
  const bytes = Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (letter) => letter.charCodeAt(0));
  const name = fileName({ title: titleOf(scorecard.state), date: scorecard.state.date }, "png");
  return new File([bytes], name, { type: "image/png" });
}

/** Opens the phone's share sheet, or where there is none, a panel to save the picture and copy the line. */
export async function shareResult(scorecard: Scorecard) {
  const text = resultLine(scorecard);
  const files = [pictureFile(scorecard)];
  // On an iPhone, WhatsApp drops a picture that comes with text. The picture says all that the line does.
  if (await openShareSheet(usesSafari() ? { files } : { files, text })) return;
  say(one(byId("share-result"), "textarea"), text);
  openPanel("share-result");
}

export const savePicture = (scorecard: Scorecard) => saveFile(pictureFile(scorecard));
