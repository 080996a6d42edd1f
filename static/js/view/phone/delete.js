/** Deleting a game from this phone. */

import { stateOf } from "../../golf/state-of.js";
import { _ } from "../../golf/wording/language.js";
import { titleOf } from "../../golf/wording/scorecard.js";
import { deleteGame } from "../../keeping/phone/games.js";
import { homePage } from "../../keeping/phone/pages.js";
import { exportedFile } from "../../wire/game-file.js";
import { one, say } from "../dom.js";
import { saveFile } from "../files.js";
import { gameOfPage, onSubmit } from "./page.js";

export function setUpDelete() {
  const { id, game } = gameOfPage();
  const state = stateOf(game);
  const names = state.players.map(({ label }) => label).join(", ");
  say(one(document, ".lead"), _("{title}: {names}", { title: titleOf(state), names }));
  one(document, "main p a").addEventListener("click", (event) => {
    event.preventDefault();
    saveFile(exportedFile(state));
  });
  onSubmit(document.forms[0], () => {
    deleteGame(id);
    return homePage();
  });
}
