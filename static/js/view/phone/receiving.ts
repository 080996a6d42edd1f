/** Takes games in on the import page: it applies the rule for arrivals, asks if it must, and says what happened. */
import { isolated } from "../../golf/text.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import { titleOf } from "../../golf/wording/scorecard.ts";
import type { Arrival, Outcome, Settled } from "../../keeping/phone/arrivals.ts";
import { add, likelyCopies, receive, replace } from "../../keeping/phone/arrivals.ts";
import type { Restored } from "../../keeping/phone/backup.ts";
import type { PhoneGame } from "../../keeping/phone/games.ts";
import { deleteGame, loadGame, saveGame, storageOf } from "../../keeping/phone/games.ts";
import { byId, mark, one, say } from "../dom.ts";
import { askWhichToKeep } from "./choice.ts";
import { newsOf, whatIsNew } from "./news.ts";

const DETAILS_SHOWN = 3;

/** Takes in one game. Returns the address of its page, unless this page has something to say first. */
export async function receiveGame(arrival: Arrival, label: string) {
  const outcome = await askIfDiverged(receive(arrival), label);
  const id = new URL(outcome.page, location.href).searchParams.get("game");
  const news = newsOf(outcome);
  if (id && news) storageOf(id).set("news", news);
  if (id) return outcome.page;
  // A server's page has no way to show the news.
  report([news], outcome.page);
}

/** Asks about each of a backup's games that has changed on both sides, and then says what the backup did. */
export async function finishRestore({ outcomes, problems }: Restored, addedOnServer = 0) {
  const done: Settled[] = [];
  for (const outcome of outcomes) done.push(await askIfDiverged(outcome, _("In the backup")));
  const added = done.filter(({ kind }) => kind === "added").length;
  const updated = done.filter((outcome) => outcome.kind === "newer");
  const known = done.length - added - updated.length;
  const unshown = problems.length - DETAILS_SHOWN;
  report([
    ngettext("{count} game was added.", "{count} games were added.", added + addedOnServer),
    updated.length && ngettext("{count} was brought up to date.", "{count} were brought up to date.", updated.length),
    known &&
      ngettext("{count} was here already, and is unchanged.", "{count} were here already, and are unchanged.", known),
    ...updated
      .slice(0, DETAILS_SHOWN)
      .map(({ before, after }) =>
        _("{field}: {problem}", { field: isolated(titleOf(after)), problem: whatIsNew(before, after) }),
      ),
    ...problems.slice(0, DETAILS_SHOWN),
    unshown > 0 && ngettext("{count} more could not be read.", "{count} more could not be read.", unshown),
  ]);
}

/** Goes through the games that seem to be on this phone twice, and deletes each copy that the person doesn't keep. */
export async function removeCopies() {
  let removed = 0;
  for (let [pair] = likelyCopies(); pair; [pair] = likelyCopies()) {
    const keep = await askWhichToKeep({
      heading: _("Is this one game?"),
      copies: [
        { label: _("First copy"), state: pair[0].state },
        { label: _("Second copy"), state: pair[1].state },
      ],
      canKeepSecond: true,
    });
    const [first, second] = pair.map(({ record }) => loadIfUnchanged(record));
    if (!first || !second) continue;
    if (keep === "both") saveGame({ ...second, keptApart: true });
    else {
      deleteGame(keep === "first" ? second.id : first.id);
      removed++;
    }
  }
  report([ngettext("{count} copy was removed.", "{count} copies were removed.", removed)]);
}

/** The outcome, once the person has chosen between two copies that have both changed. */
async function askIfDiverged(outcome: Outcome, label: string): Promise<Settled> {
  if (outcome.kind !== "diverged") return outcome;
  const { here, arrival } = outcome;
  const keep = await askWhichToKeep({
    heading: _("Both copies have changes"),
    copies: [
      { label: _("On this phone"), state: here.state },
      { label, state: arrival.state },
    ],
    canKeepSecond: Boolean(here.record),
  });
  if (keep === "first") return { kind: "kept", page: here.page };
  if (keep === "both") return add(arrival, true);
  const record = loadIfUnchanged(here.record);
  return record ? replace(record, arrival) : askIfDiverged(receive(arrival), label);
}

/** The game as it is stored now, unless another tab has changed it since it was shown. */
function loadIfUnchanged(shown?: PhoneGame) {
  const record = shown && loadGame(shown.id);
  return record?.revision === shown?.revision ? record : undefined;
}

/** Shows the sentences as the import's result, with a link to the game at `address`, or else to the home page. */
function report(sentences: (string | number | false)[], address?: string) {
  const notice = byId("restored");
  const [home, game] = [one(notice, "a"), byId("restored-game")];
  say(one(notice, "span"), sentences.filter(Boolean).join(" "));
  mark(home, "hidden", Boolean(address));
  mark(game, "hidden", !address);
  mark(game, "href", address ?? "");
  notice.hidden = false;
  notice.focus();
}
