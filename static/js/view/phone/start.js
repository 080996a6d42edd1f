/** The start form, carried out on this phone. */
import { chooseDealer } from "../../golf/changes.js";
import { newGame } from "../../golf/game.js";
import { addGame } from "../../keeping/phone/games.js";
import { pageOf } from "../../keeping/phone/pages.js";
import { today } from "../dom.js";
import { carryOut, field } from "./page.js";
import { chosenRules } from "./rules-field.js";

/** @param {HTMLFormElement} form @returns {string} The new game's page. */
export function start(form) {
  const names = Array.from(
    { length: Number(field(form, "players").value) },
    (_item, seat) => field(form, `name_${seat + 1}`).value,
  );
  const game = newGame(names, chosenRules(form), field(form, "title").value, today());
  const dealer = field(form, "dealer").value;
  const dealt = dealer === "1" ? game : chooseDealer(game, 1, `p${dealer}`);
  return pageOf("game", addGame(dealt, { started: true }).id);
}

/** For the server's own home page, when the server has stopped answering. @param {HTMLFormElement} form */
export const startOnPhone = (form) => carryOut(form, () => start(form));
