/** Tells whether two copies are of one game, and which of them is newer. It stores nothing. */

import { deepEqual, differences } from "../../golf/rules/defaults.ts";
import type { Edits, Identity, State } from "../../types.ts";
import { gameFile } from "../../wire/game-file.ts";

export interface Copy extends Identity {
  state: State;
}

/** How an arriving copy stands to the one that is here. */
export type Relation = "same" | "older" | "newer" | "diverged";

/** Everything that people entered, by a key: `setup`, or a hole's number and a part of it, such as `3:hand:0`. */
type Facts = Map<string, unknown>;

/** Whether the arriving copy is the same, older, newer or diverged: by edit counts, or else by what each holds. */
export function compare(here: Copy, arriving: Copy): Relation {
  const [ours, theirs] = [factsOf(here.state), factsOf(arriving.state)];
  const [holdsOurs, holdsTheirs] = [holdsAll(theirs, ours), holdsAll(ours, theirs)];
  if (holdsOurs && holdsTheirs) return "same";
  const [sawOurs, sawTheirs] = [hasSeen(arriving.edits, here.edits), hasSeen(here.edits, arriving.edits)];
  if (shareAnEditor(here, arriving) && sawOurs !== sawTheirs) return sawOurs ? "newer" : "older";
  if (holdsOurs) return "newer";
  return holdsTheirs ? "older" : "diverged";
}

/** Whether a copy with these edits was made from one with the `earlier` edits. */
export const hasSeen = (edits: Edits = {}, earlier: Edits = {}) =>
  Object.entries(earlier).every(([editor, count]) => count <= (edits[editor] ?? 0));

/** Whether one phone or server has edited both copies, which proves that they are of one game. */
export const shareAnEditor = (a: Identity, b: Identity) =>
  Object.keys(a.edits ?? {}).some((editor) => Object.keys(b.edits ?? {}).includes(editor));

/** The form of `newGameId`. A game's first editor is named after the game, and no other editor has such a name. */
const GAME_ID = /^[a-z\d]{8}-[a-z\d]{7}$/;

/** Whether the identity was made at Start, and so is in every copy. "Keep both" changes the id, but not the editors. */
export const hasIdFromStart = ({ id, edits = {} }: Identity) =>
  Object.keys(edits).some((editor) => editor === id || GAME_ID.test(editor));

/** The title, date and names, which are quick to compare before any hands are. */
export const heading = ({ title, date, players }: Pick<State, "title" | "date"> & { players: { name: string }[] }) =>
  JSON.stringify([title, date, players.map(({ name }) => name)]);

/**
 * Whether two copies are probably of one game, when one of them has no id to tell by: it is from release 2, or from an
 * exported file. They must have one heading and agree on most of the shorter one's hands, or differ only in names.
 */
export function lookAlike(a: Copy, b: Copy) {
  if ((hasIdFromStart(a) && hasIdFromStart(b)) || a.state.date !== b.state.date) return false;
  if (heading(a.state) !== heading(b.state)) return differOnlyInNames(a.state, b.state);
  const [fewer, more] = [a, b].map(({ state }) => handsOf(state)).sort((x, y) => x.size - y.size);
  if (!more.size) return compare(a, b) === "same";
  return 2 * [...fewer].filter(([key, hand]) => more.get(key) === hand).length > fewer.size;
}

/** Whether two games have the very same scores, with at least one seat's name in common, as after a merge of names. */
function differOnlyInNames(a: State, b: State) {
  const scoresOf = (state: State) => [state.title, [...handsOf(state)], factsOf(state).get("totals")];
  const shareAName = a.players.some(({ name }, seat) => name && name === b.players[seat]?.name);
  return shareAName && Boolean(a.totals || handsOf(a).size) && deepEqual(scoresOf(a), scoresOf(b));
}

/** What `after` has that `before` doesn't: the holes with new scores, those with changed ones, and anything else. */
export function changesBetween(before: State, after: State) {
  const [old, now] = [factsOf(before), factsOf(after)];
  const changed = [...old.keys()].filter((key) => !deepEqual(old.get(key), now.get(key)));
  const added = [...now.keys()].filter((key) => !old.has(key));
  const holeOf = (key: string) => Number.parseInt(key, 10);
  const holesIn = (keys: string[]) => [...new Set(keys.map(holeOf))].filter(Boolean).sort((x, y) => x - y);
  return {
    newHoles: holesIn(added),
    changedHoles: holesIn(changed),
    setupChanged: [...changed, ...added].some((key) => !holeOf(key)),
  };
}

const holdsAll = (facts: Facts, others: Facts) => [...others].every(([key, value]) => deepEqual(facts.get(key), value));

const handsOf = (state: State): Facts => new Map([...factsOf(state)].filter(([key]) => key.includes(":hand:")));

const knownFacts: WeakMap<State, Facts> = new WeakMap();

/** Everything entered in the game, as a map to compare. It goes by seats, because players' ids differ by phone. */
function factsOf(state: State): Facts {
  const known = knownFacts.get(state);
  if (known) return known;
  const { format: _format, title, date, rules, players, holes, ...ending } = gameFile(state);
  const facts: Facts = new Map(Object.entries(ending));
  facts.set("setup", { title, date, players, rules: differences(rules) });
  for (const [at, { hands, went_out, dealer, adjustments = [] }] of holes.entries()) {
    const note = (part: string, value: unknown) => value !== null && facts.set(`${at + 1}:${part}`, value);
    for (const [seat, hand] of hands.entries()) note(`hand:${seat}`, hand);
    for (const adjustment of adjustments) note(`adjustment:${adjustment.seat}`, adjustment);
    note("out", went_out === "open" ? null : went_out);
    note("dealer", dealer ?? null);
  }
  knownFacts.set(state, facts);
  return facts;
}
