/** Draws the tables and lists of “Our games”. */

import type { HeadToHead, KindRecords, Records } from "../../golf/group/records.ts";
import type { Tally } from "../../golf/group/tally.ts";
import { ENOUGH_GAMES } from "../../golf/group/tally.ts";
import { isMatchPlay } from "../../golf/rules/model.ts";
import { longDate, signed, tenths } from "../../golf/text.ts";
import { houseRulesInBrief } from "../../golf/wording/describe.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import { capitalised, countWord } from "../../golf/wording/phrases.ts";
import { headline, progress } from "../../golf/wording/scorecard.ts";
import type { OurGame } from "../../keeping/phone/our-games.ts";
import { all, clone, mark, one, say } from "../dom.ts";

const PAIRS_SHOWN = 6;
const GAMES_SHOWN = 5;

/** The address of a person's page. A fragment is sent to no server, so the name stays on the phone. */
export const personPage = (person: string) => `#${new URLSearchParams({ person })}`;

/** A copy of one of the page's templates, holding this text. */
export function withText(selector: string, text: string) {
  const element = clone(selector);
  say(element, text);
  return element;
}

/** Names a kind of game: `Six cards · jokers −2`. */
export const kindName = ({ rules }: KindRecords) =>
  [capitalised(_("{cards} cards", { cards: countWord(rules.cards) })), ...houseRulesInBrief(rules)].join(" · ");

/** A table of people's wins and games, and their averages in `kind` if there is one. */
export function peopleTable(
  title: string,
  rows: { person: string; tally: Tally; place?: number }[],
  { names }: Records,
  kind?: KindRecords,
) {
  const section = clone(".standings");
  say(one(section, "h2"), title);
  one(section, "tbody").replaceChildren(
    ...rows.map(({ person, tally, place }) => {
      const row = clone(".standings tbody tr");
      const average = kind?.tallies.get(person)?.shownAverage ?? null;
      const figures = [tally.wins, tally.games, average === null ? "–" : tenths(average)];
      for (const [at, cell] of all(row, "td > span").entries())
        say(cell.firstElementChild ?? cell, String(figures[at]));
      mark(one(row, "a"), "href", personPage(person));
      say(one(row, "a bdi"), names.get(person) ?? "");
      const badge = one(row, ".place");
      say(badge, String(place));
      mark(badge, "data-first", place === 1 && tally.wins > 0);
      if (!place) badge.remove();
      return row;
    }),
  );
  if (!kind) for (const cell of all(section, "tr > :last-child")) cell.remove();
  return section;
}

/** The “who beats whom” section, for one person or the pairs who met most. An empty list if none met enough. */
export function headToHeads({ pairs, names }: Records, person?: string) {
  const met = ({ ahead, behind, level }: HeadToHead) => ahead + behind + level;
  const leads = ({ one, other, ahead, behind }: HeadToHead) => ahead > behind || (ahead === behind && one > other);
  const shown = [...pairs.values()]
    .filter((pair) => met(pair) >= ENOUGH_GAMES && (person ? pair.one === person : leads(pair)))
    .sort((a, b) => met(b) - met(a))
    .slice(0, person ? undefined : PAIRS_SHOWN);
  const section = clone(".who-beats-whom");
  const lines = shown.map((pair) => {
    const line = clone(".head-to-heads li");
    const [[first, second], [ahead, behind]] = [all(line, "bdi"), all(line, "rect")];
    say(first, names.get(pair.one) ?? "");
    say(second, names.get(pair.other) ?? "");
    say(one(line, "b"), `${pair.ahead} – ${pair.behind}`);
    mark(one(line, "svg"), "viewBox", `0 0 ${met(pair)} 1`);
    mark(ahead, "width", String(pair.ahead));
    mark(behind, "x", String(pair.ahead + pair.level));
    mark(behind, "width", String(pair.behind));
    say(one(line, "small"), ngettext("{count} tie", "{count} ties", pair.level));
    mark(one(line, "small"), "hidden", !pair.level);
    return line;
  });
  one(section, "ul").replaceChildren(...lines);
  return lines.length ? [section] : [];
}

/** A section that lists the last few of these games, newest first. An empty list if there are none. */
export function latestGames(games: OurGame[]) {
  const section = clone(".latest-games");
  for (const { page, scorecard } of games.slice(-GAMES_SHOWN)) {
    const { state, finished, decided, ranking } = scorecard;
    const line = clone(".listed-game");
    const link = one(line, "a");
    mark(link, "href", page);
    mark(link, "data-unfinished", !decided);
    say(link.children[0], finished ? headline(scorecard) : progress(scorecard));
    for (const { player, settledTotal, holesWon } of ranking) {
      const chip = clone(".listed-player");
      const figure = isMatchPlay(state.rules)
        ? ngettext("{count} hole", "{count} holes", holesWon)
        : signed(settledTotal);
      say(one(chip, "bdi"), player.label);
      say(one(chip, "b"), finished ? figure : "");
      link.children[1].append(chip);
    }
    say(link.children[2], state.date ? longDate(state.date) : "");
    one(section, "ul").prepend(line);
  }
  return games.length ? [section] : [];
}
