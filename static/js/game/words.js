/** Scores in words, letter for letter as the server writes them. */

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K Joker".split(" ");
const PLURALS = "Aces twos threes fours fives sixes sevens eights nines tens Jacks Queens Kings Jokers".split(" ");

/** @param {string} rank */
const plural = (rank) => PLURALS[RANKS.indexOf(rank)];

/** @param {string} rank */
export const spoken = (rank) => (Number(rank) ? rank : plural(rank).slice(0, -1));

/** @param {number | string} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {number} number */
const withSign = (number) => (number > 0 ? "+" : "") + signed(number);

/** @param {number} place From 1 to 12. */
export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} words */
export const listed = (words) => (words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words[0]);

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** A name short enough for a button. @param {Player} player */
export const brief = (player) => isolated(player.brief);

/** @param {ScoredCell} cell */
export const cellName = (cell) => `${brief(cell.player)}’s hole ${cell.hole}`;

/** @param {HandScore} scored */
export function explain({ ranks, points, steps, cancelled, kept }) {
  /** @param {number[]} positions */
  const ranksAt = (positions) => [...new Set(positions.flatMap((at) => ranks[at] ?? []))];
  const earned = steps.filter((step) => step.kind !== "card" && step.points);
  const gone = ranksAt(cancelled).filter((rank) => !earned.some((step) => step.kind === "set" && step.rank === rank));
  const remarks = [
    gone.length && `${listed(gone.map(plural))} cancel`,
    kept.length && `${listed(ranksAt(kept).map(plural))} keep their value`,
    ...earned.map(({ kind, count, rank, points }) => {
      const what = kind === "set" ? "set of" : kind === "kind_bonus" ? count : "square of";
      return `${what} ${plural(rank)} ${withSign(points)}`;
    }),
  ]
    .filter(Boolean)
    .join("; ");
  const terms = steps.filter((step) => step.points || step.kind === "card").map((step) => step.points);
  const sum = terms.map((term, at) => (at ? ` ${term < 0 ? "−" : "+"} ${Math.abs(term)}` : signed(term))).join("");
  const arithmetic = terms.length > 1 ? `${sum} = ${signed(points)}` : (remarks && "leaves ") + signed(points);
  return remarks ? `${remarks[0].toUpperCase()}${remarks.slice(1)}: ${arithmetic}` : arithmetic;
}

/** @param {number} own @param {OutResult} result */
function explainGoingOut(own, { effect: { times, plus }, points, beaten, rival }) {
  const multiplied = signed(points - plus);
  const steps = [signed(own)];
  if (times === "worst")
    steps.push(points - plus === own ? "already the hole’s worst" : `replaced by the hole’s worst, ${multiplied}`);
  else if (times !== 1 && own <= 0) steps.push("not multiplied, as it isn’t above zero");
  else if (times !== 1) {
    const verb = ["wiped", "", "doubled", "tripled"][times];
    steps.push(verb ? `${verb} to ${multiplied}` : `times ${times} is ${multiplied}`);
  }
  if (plus) steps.push(`${plus > 0 ? "plus" : "minus"} ${Math.abs(plus)} is ${signed(points)}`);
  const why = beaten && rival ? `${isolated(rival.player.label)} had ${signed(rival.points ?? 0)}` : "went out lowest";
  return `${steps.join(", ")}: ${why}`;
}

/** @param {Value} value */
export function explainAdjustment({ adjust, note }) {
  if (adjust) return `Adjusted by ${withSign(adjust)}${note ? ` (${note})` : ""}`;
  return note ? `Note: ${note}` : "";
}

/** @param {ScoredCell} cell */
export const explainExtras = ({ outResult, points, entry }) =>
  [outResult && explainGoingOut(points ?? 0, outResult), explainAdjustment(entry)].filter(Boolean).join(". ");

/** @param {Scorecard} card */
export function headline(card) {
  const leaders = card.players.filter((line) => line.place === 1);
  if (!leaders.length) return "";
  const verb = (card.finished ? "win" : "lead") + (leaders.length > 1 ? "" : "s");
  return `${listed(leaders.map((line) => isolated(line.player.label)))} ${verb} with ${signed(leaders[0].settledTotal)}`;
}

/** @param {ScoredHole} hole */
export function surplusWarning({ number, surplus, decks }) {
  if (!surplus.length) return "";
  const inOrder = [...surplus].sort(([a], [b]) => RANKS.indexOf(a) - RANKS.indexOf(b));
  const cards = listed(inOrder.map(([rank, count]) => `${count} ${plural(rank)}`));
  return `Hole ${number} has ${cards}: too many for ${counted(decks, "deck")}.`;
}

/** What is odd or missing, hole by hole. @param {Scorecard} card */
export function remarks(card) {
  return card.holes.flatMap((hole) => {
    const missing = hole.cells.filter((cell) => cell.score === null).map((cell) => isolated(cell.player.label));
    const passed =
      hole.started || card.holes.some((later) => later.number > hole.number && later.counted && later.started);
    return [
      hole.counted && passed && missing.length ? `Hole ${hole.number} is waiting for ${listed(missing)}.` : "",
      !hole.counted && hole.started ? `Hole ${hole.number} is after the end of the game, and is not counted.` : "",
      surplusWarning(hole),
    ].filter(Boolean);
  });
}
