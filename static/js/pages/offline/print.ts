/** A game's scorecard, as its PDF has it. */
import { scoreGame } from "../../golf/scorecard.ts";
import { stateOf } from "../../golf/state-of.ts";
import { one } from "../../view/dom.ts";
import type { PaperName } from "../../view/pdf/flow.ts";
import { usePeoplesColours } from "../../view/phone/colours.ts";
import { field, gameOfPage, startPage } from "../../view/phone/page.ts";
import { setUpPreview } from "../../view/phone/print-preview.ts";

startPage(() => {
  const form = one(document, "main form") as HTMLFormElement;
  const { game } = gameOfPage();
  const scorecard = scoreGame(stateOf(game));
  usePeoplesColours(game);
  setUpPreview(form, (writer) => writer.gamePrintout(scorecard, field(form, "paper").value as PaperName));
});
