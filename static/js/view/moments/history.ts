/**
 * What the result screen says about the group: which one it is, and this game's records and milestones. It asks only
 * after the result is drawn, so the tap that ends a game never waits for it.
 */

import type { Milestone } from "../../golf/group/milestones.ts";
import { type MilestoneWords, milestoneWords } from "../../golf/wording/milestones.ts";
import { browserFetch, callApi } from "../../keeping/api.ts";
import { afterPaint, byId } from "../dom.ts";
import type { Scene } from "../scene.ts";
import { paintMilestones } from "./milestones.ts";

/** The answer of `GET /games/<token>/group`. It is empty unless this phone holds a group. */
interface Answer {
  milestones?: Milestone[];
  /** The markup of `templates/groups/of_game.html`. */
  group?: string;
}

let shown: Scene;
/** The revision of the game that was last asked about. */
let asked: number | undefined;
/** Counts the questions, so that a late answer to an old one is ignored. */
let questions = 0;
let milestones: MilestoneWords[] = [];

export const shownMilestones = () => milestones;

/** Fetches and draws a decided game's milestones and group, once for each saved revision. A change clears them. */
export function showHistory(scene: Scene) {
  shown = scene;
  const { scorecard, keeper } = scene;
  const revision = scorecard.decided && !keeper.outbox.writes.length ? scorecard.state.revision : undefined;
  if (revision === asked) return;
  asked = revision;
  refreshHistory();
}

/** Clears the answer and, if the game is decided and saved, fetches and draws a new one. */
function refreshHistory() {
  const question = ++questions;
  paint({});
  if (asked === undefined) return;
  afterPaint(async () => {
    const answer = question === questions && (await fetchHistory().catch(() => undefined));
    if (question !== questions) return;
    if (answer) paint(answer);
    else asked = undefined; // The next scene asks again, as when the connection returns.
  });
}

/** Gets the game's milestones and group from the server, unless the game lives on this phone. */
async function fetchHistory(): Promise<Answer | undefined> {
  if (shown.keeper.milestones) return { milestones: await shown.keeper.milestones() };
  const { status, body } = await callApi(browserFetch, `${byId("game").dataset.here}/group`);
  return status === 200 ? body : undefined;
}

/** Draws the milestones and the group, and remembers the milestones for the shared picture. */
function paint(answer: Answer) {
  milestones = (answer.milestones ?? []).map((milestone) => milestoneWords(milestone, shown.scorecard));
  paintMilestones(milestones);
  byId("game-group").innerHTML = answer.group ?? "";
}

// The group may have changed while another page was open.
addEventListener("pageshow", (event) => event.persisted && refreshHistory());
