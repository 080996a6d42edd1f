/** Cells and the values written to them. A cell is `<hole>:<player id>`, or `<hole>:out` for who went out. */
import { fits } from "./scoring.js";

/** @param {State} state @param {string} cell @returns {(Value & {version: number}) | undefined} */
export function cellIn(state, cell) {
  const [number, who] = cell.split(":");
  const hole = state.holes[Number(number) - 1];
  return who === "out" ? hole?.went_out : hole?.entries.find((entry) => entry.player === who);
}

/** @param {State} state @returns {string[]} */
export const cellsOf = (state) =>
  state.holes.flatMap(({ number, entries }) => [
    ...entries.map(({ player }) => `${number}:${player}`),
    `${number}:out`,
  ]);

/** @param {State} state @param {string} cell @returns {Value} */
export function valueIn(state, cell) {
  const { player = null, nobody = false, hand = null, adjust = 0, note = "" } = cellIn(state, cell) ?? {};
  return cell.endsWith(":out") ? { player, nobody } : { hand, adjust, note };
}

/** Whether writing `part` over `whole` would change nothing. @param {Value} whole @param {Value} part */
export const holds = (whole, part) => JSON.stringify({ ...whole, ...part }) === JSON.stringify(whole);

/**
 * The state as it will be after these writes, leaving out any that no longer fit the game.
 * @param {State} state @param {{cell: string, value: Value}[]} writes @returns {State}
 */
export function withWrites(state, writes) {
  const after = { ...state, holes: [...state.holes] };
  for (const { cell, value } of writes) {
    if (!cellIn(after, cell) || !fits(value.hand, state.scoring)) continue;
    const index = Number.parseInt(cell, 10) - 1;
    after.holes[index] = JSON.parse(JSON.stringify(after.holes[index]));
    // As in the API, no player means that nobody went out, unless the write says otherwise.
    const nobody = cell.endsWith(":out") ? { nobody: !value.player && (value.nobody ?? true) } : {};
    Object.assign(cellIn(after, cell) ?? {}, value, nobody);
  }
  return after;
}
