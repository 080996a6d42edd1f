/** Shows people in their own colours on a phone with no server. With a server, the group decides the colours. */
import type { Game } from "../../golf/game.ts";
import { distinctLabels } from "../../golf/names.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { coloursOf } from "../../keeping/phone/people.ts";
import { all, mark } from "../dom.ts";

/** Lists the players' colours in the page for `colourOf`, and stores any newcomer's. With a server, does nothing. */
export function usePeoplesColours(game: Game) {
  if (hasServer()) return;
  // In order of joining, so that a change of seats changes nobody's colour.
  const players = [...game.players].sort((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));
  const colours = coloursOf(distinctLabels(players.map(({ name }) => name)), true);
  const list = Object.assign(document.createElement("meta"), { id: "colours" });
  for (const [at, { id }] of players.entries()) list.dataset[id] = String(colours[at]);
  document.head.append(list);
}

/** Keeps the start form's seats in the colours that their people will have in the game. */
export function colourSeats(form: HTMLFormElement) {
  if (hasServer()) return;
  const paint = () => {
    const names = (all(form, ".names input") as HTMLInputElement[]).map(({ value }) => value.trim());
    const colours = coloursOf(names);
    for (const [seat, row] of all(form, ".names > div").entries()) mark(row, "data-colour", String(colours[seat]));
  };
  form.addEventListener("input", paint);
  paint();
}
