/** A state as the API sends it, or as any release stored it, made ready to score. */
import { scoringTable } from "./scoring/table.js";

/** By rules and version, so that hands already scored stay scored from one state to the next. @type {Map<string, ScoringTable>} */
const tables = new Map();
/** @type {WeakMap<State, State>} */
const ready = new WeakMap();

/**
 * The state with `scoring` compiled from its rules, and with the holes that a playoff may need among its `holes`.
 * The same state always gives the same object, and one that is ready is returned as it is.
 * @param {State} state @returns {State}
 */
export function readState(state) {
  if (state.scoring?.rules === state.rules && !state.spare_holes) return state;
  const known = ready.get(state);
  if (known) return known;
  const key = JSON.stringify([state.rules, state.scoring_version]);
  const scoring = tables.get(key) ?? scoringTable(state.rules, state.scoring_version);
  const { spare_holes = [], ...rest } = state;
  const read = { ...rest, rules: scoring.rules, scoring, holes: [...state.holes, ...spare_holes] };
  tables.set(key, scoring);
  ready.set(state, read);
  return read;
}
