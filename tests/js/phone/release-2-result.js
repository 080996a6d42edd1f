/** Prints the result that release 2's own scripts show for a state from today's server. */
import { readFileSync } from "node:fs";

const { scorecard } = await import(`${process.argv[2]}/golf/scorecard.js`);
const { headline } = await import(`${process.argv[2]}/golf/wording/scorecard.js`);

const card = scorecard(JSON.parse(readFileSync(0, "utf8")));
// Names are wrapped in invisible direction marks.
const words = headline(card).replace(/\p{Cf}/gu, "");
console.log(JSON.stringify([card.finished, words, card.players.map(({ total }) => total)]));
