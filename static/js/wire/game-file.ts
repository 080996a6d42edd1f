/** Writes a game file from a state, as `wire/game_file.py` does. */

import { AWAY } from "../golf/cards.ts";
import { portableNames } from "../golf/names.ts";
import { goingOutMatters } from "../golf/rules/model.ts";
import { scoreGame } from "../golf/scorecard.ts";
import type { Scorecard } from "../golf/types.ts";
import type { Hole, State } from "../types.ts";

export const NEWEST_FORMAT = 3;
/** The `date` of a game that has none, and must not be dated today. */
export const UNKNOWN_DATE = "unknown";

/** The format of a backup that holds these game files. Such files began with format 2. */
export const formatOfCollection = (files: { format: number }[]) => Math.max(2, ...files.map(({ format }) => format));

/** The game file as an object, in the oldest format that can hold it. */
export function gameFile(given: State) {
  const scorecard = scoreGame(given);
  const { state } = scorecard;
  const { title, date, date_unknown, rules, players, ended_after, extra_holes } = state;
  const names = portableNames(players);
  const holes = state.holes.map((hole, at) => holeInFile(hole, state.holes[at - 1], scorecard));
  const used = holes.findLastIndex(
    ({ hands, went_out, ...more }) =>
      went_out !== null || hands.some((hand) => hand !== null) || Object.keys(more).length,
  );
  const hasNewWords = holes.some(({ hands, went_out }) => went_out === "nobody" || hands.includes(AWAY));
  const hasOpenQuestion = holes.some(({ went_out }) => went_out === "open");
  // A state has the later keys only if its rules use one. Asking the rulebook would add it to the game page.
  const hasNewRules = "standings" in rules;
  // Once every hole is in, totals that disagree would be refused.
  const totals = scorecard.byTotals && scorecard.players.map(({ total }) => total);
  return {
    format: hasOpenQuestion || totals || date_unknown ? 3 : hasNewWords || extra_holes || hasNewRules ? 2 : 1,
    title,
    date: date_unknown ? UNKNOWN_DATE : date,
    rules,
    players: players.map(({ from_hole, until_hole, start_total }, seat) => ({
      name: names[seat],
      ...withoutDefaults({ from_hole: from_hole > 1 && from_hole, until_hole, start_total }),
    })),
    holes: holes.slice(0, used + 1),
    ...withoutDefaults({ ended_after, extra_holes, totals }),
  };
}

/** A download's name, from the game's title and date: `Friday 2026-03-06.pdf`. The server names files the same way. */
export function fileName({ title, date }: Pick<State, "title" | "date">, extension: string) {
  const safeTitle = title.replace(/[\\/:*?"<>|;%\s]+/g, " ").replace(/^[. ]+|[. ]+$/g, "");
  return `${safeTitle || "Golf"}${date ? ` ${date}` : ""}.${extension}`;
}

/** The game file to download: JSON with a line for each player and each hole. */
export function exportedFile(state: State) {
  const lines = Object.entries(gameFile(state)).map(([key, value]) => {
    const items = key !== "totals" && Array.isArray(value) && value.map((item) => `\n    ${JSON.stringify(item)}`);
    return `  "${key}": ${items ? `[${items}\n  ]` : JSON.stringify(value)}`;
  });
  return new File([`{\n${lines.join(",\n")}\n}\n`], fileName(state, "json"), { type: "application/json" });
}

/**
 * `nobody` or `open`, if the hole's `went_out` is written as a word. A word needs a later format, so null is written
 * wherever it reads back the same: in an unfinished game it is an open question, and in a finished one it is the
 * “nobody remembers” that an older format left unsaid.
 */
function wentOutWord({ number, went_out }: Hole, scorecard: Scorecard) {
  const { state, openQuestions } = scorecard;
  const finished = scorecard.finished && !scorecard.byTotals;
  if (finished && openQuestions.includes(number)) return "open";
  return went_out.nobody && goingOutMatters(state) && (went_out.version || !finished) ? "nobody" : null;
}

/** One hole of the game file. Its dealer is written only if it was not that player's turn to deal. */
function holeInFile(hole: Hole, before: Hole | undefined, scorecard: Scorecard) {
  const { entries, went_out, dealer } = hole;
  const ids = scorecard.state.players.map(({ id }) => id);
  const nextSeat = before ? ids.indexOf(before.dealer) + 1 : 0;
  const inTurn = [...ids.slice(nextSeat), ...ids].find((id) => entries.some(({ player }) => player === id));
  const adjustments = entries
    .filter(({ adjust, note }) => adjust || note)
    .map(({ player, adjust, note }) => ({ seat: ids.indexOf(player), points: adjust, note }));
  return {
    hands: ids.map((id) => entries.find(({ player }) => player === id)?.hand ?? null),
    went_out: went_out.player ? ids.indexOf(went_out.player) : wentOutWord(hole, scorecard),
    ...(inTurn && inTurn !== dealer ? { dealer: ids.indexOf(dealer) } : {}),
    ...(adjustments.length ? { adjustments } : {}),
  };
}

/** The object without its falsy values, which a game file leaves out. */
const withoutDefaults = (values: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value));
