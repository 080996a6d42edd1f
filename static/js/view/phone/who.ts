/** Asks whether a seat's new name is a correction or someone else, as `web/helpers/seat_names.py` does. */
import type { Game } from "../../golf/game.ts";
import { isDefaultName, nameKey } from "../../golf/names.ts";
import { isolated } from "../../golf/text.ts";
import { _ } from "../../golf/wording/language.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { gameIds, type PhoneGame } from "../../keeping/phone/games.ts";
import { listedGame } from "../../keeping/phone/listing.ts";
import { all, clone, one, say } from "../dom.ts";
import { field } from "./page.ts";

interface Renaming {
  player: string;
  old: string;
  name: string;
}

/** The renamings that were confirmed as the same person. If any is unanswered, asks in the form and gives undefined. */
export function askForCorrections(form: HTMLFormElement, record: PhoneGame, changed: Game) {
  const asked = renamingsInDoubt(record, changed);
  const answerFor = ({ player }: Renaming) => new FormData(form).get(`who-${player}`);
  const isAnswered = asked.every(answerFor);
  const corrections = asked.filter((renaming) => answerFor(renaming) === "same");
  for (const question of all(form, ".who")) question.remove();
  if (isAnswered) return corrections;
  for (const { player, old, name } of asked) {
    const question = clone(".who");
    say(one(question, "legend"), _("Is {new} the same person as {old}?", { new: isolated(name), old: isolated(old) }));
    for (const option of all(question, "input")) option.setAttribute("name", `who-${player}`);
    field(form, `seats-${player}`).parentElement?.after(question);
  }
  one(form, ".who").focus();
}

/** The seats whose person has other games, and whose new name is in none. With a server, its groups decide. */
function renamingsInDoubt({ id, game }: PhoneGame, changed: Game): Renaming[] {
  const seated = new Set(changed.players.map(({ name }) => nameKey(name)));
  const renamings = game.players.flatMap(({ id: player, name: old }) => {
    const name = changed.players.find((other) => other.id === player)?.name ?? old;
    return seated.has(nameKey(old)) || isDefaultName(old) || isDefaultName(name) ? [] : { player, old, name };
  });
  if (hasServer() || !renamings.length) return [];
  const otherGames = gameIds().flatMap((other) => (other === id ? [] : listedGame(other)));
  const known = new Set(otherGames.flatMap(({ state }) => state.players.map(({ label }) => nameKey(label))));
  return renamings.filter(({ old, name }) => known.has(nameKey(old)) && !known.has(nameKey(name)));
}
