/** Starting a game on this phone. */
import { chooseDealer } from "../../golf/changes.ts";
import { newGame } from "../../golf/game.ts";
import { scoreGame } from "../../golf/scorecard.ts";
import { addGame, hasGame } from "../../keeping/phone/games.ts";
import { listedGame } from "../../keeping/phone/listing.ts";
import { pageOf } from "../../keeping/phone/pages.ts";
import { today } from "../dom.ts";
import { chosenGroup } from "../home/chosen-group.ts";
import { field, runForm } from "./page.ts";
import { chosenRules } from "./rules-field.ts";

/**
 * Stores the game that the start form describes, and returns the address of its page.
 * After Back, the same form leads to the game that it started before, until that game is over.
 */
export function start(form: HTMLFormElement): string {
  const names = Array.from(
    { length: Number(field(form, "players").value) },
    (_item, seat) => field(form, `name_${seat + 1}`).value,
  );
  const game = newGame(names, chosenRules(form), field(form, "title").value, today());
  const chosen = field(form, "dealer").value;
  const described = JSON.stringify([game.players, game.rules, game.title, chosen]);
  const earlier = history.state?.started;
  if (earlier?.described === described && isUnderWay(earlier.id)) return pageOf("game", earlier.id);

  const dealer = chosen === "random" ? 1 + Math.floor(Math.random() * names.length) : Number(chosen);
  const dealt = dealer === 1 ? game : chooseDealer(game, 1, `p${dealer}`);
  const { id } = addGame(dealt, { started: true, ...(chosenGroup(form) && { group: chosenGroup(form) }) });
  history.replaceState({ ...history.state, started: { id, described } }, "");
  return pageOf("game", id);
}

const isUnderWay = (id: string) => hasGame(id) && !listedGame(id).some(({ state }) => scoreGame(state).decided);

/** Starts the form's game on this phone and opens it, or shows the mistake. Resolves to whether it started. */
export const startOnPhone = (form: HTMLFormElement) => runForm(form, () => start(form));
