/** Evaluates the scoring table that `golf/scoring.py` compiles. It knows no rule by name. */

/** @param {string} hand Canonical text. */
export const ranksOf = (hand) => hand.split(" ").filter((word) => word !== "/");

/** @param {(string | null)[]} ranks @param {number} columns */
export const handText = (ranks, columns) =>
  ranks.map((rank, at) => (at && at % columns === 0 ? `/ ${rank}` : rank)).join(" ");

/** Whether a hand is possible under these rules. @param {Hand | undefined} hand @param {ScoringTable} table */
export function fits(hand, table) {
  if (typeof hand !== "string") return true;
  const ranks = ranksOf(hand);
  return ranks.length === table.rows * table.columns && ranks.every((rank) => rank in table.values);
}

/** @param {(string | null)[]} ranks Null for a card not yet entered. @param {ScoringTable} table @returns {HandScore} */
export function scoreHand(ranks, table) {
  /** @param {number[]} positions @returns {[string, number[]][]} */
  const byRank = (positions) =>
    [...new Set(positions.flatMap((at) => ranks[at] ?? []))].map((rank) => [
      rank,
      positions.filter((at) => ranks[at] === rank),
    ]);

  const squares = table.squares.flatMap(byRank).filter(([, alike]) => alike.length === 4);
  /** @param {number} at */
  const loose = (at) => Number(!squares.some(([, square]) => square.includes(at)));
  /** @type {Map<string, [string, number[]]>} */
  const sets = new Map();
  for (const { positions, least, most } of table.groups) {
    for (const [rank, alike] of byRank(positions)) {
      alike.sort((a, b) => loose(a) - loose(b));
      for (let start = 0; start + least <= alike.length; start += most) {
        const set = alike.slice(start, start + most);
        sets.set(String(set), [rank, set]);
      }
    }
  }
  const matched = [...new Set([...sets.values(), ...squares].flatMap(([, alike]) => alike))].sort((a, b) => a - b);
  const kept = matched.filter((at) => table.matched[ranks[at] ?? ""] === "keep");
  const cancelled = matched.filter((at) => !kept.includes(at));

  /** @type {Step[]} */
  const steps = [];
  for (const [at, rank] of ranks.entries()) {
    if (rank && !cancelled.includes(at)) steps.push({ kind: "card", rank, count: 1, points: table.values[rank] });
  }
  for (const [rank, set] of sets.values()) {
    const points = table.matched[rank] ?? 0;
    steps.push({ kind: "set", rank, count: set.length, points: points === "keep" ? 0 : points });
  }
  for (const [rank, { length }] of byRank(matched)) {
    const reached = table.kind_bonus.findLast(([least]) => length >= least);
    if (reached) steps.push({ kind: "kind_bonus", rank, count: length, points: reached[1] });
  }
  for (const rank of new Map(squares).keys())
    steps.push({ kind: "block_bonus", rank, count: 4, points: table.block_bonus });
  return { ranks, points: steps.reduce((sum, step) => sum + step.points, 0), steps, cancelled, kept };
}
