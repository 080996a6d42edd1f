/** The top of the game page: the hole, the dealer, whether everything is saved, and any notice. */

import { isolated } from "../golf/text.ts";
import { _, ngettext } from "../golf/wording/language.ts";
import { progress } from "../golf/wording/scorecard.ts";
import { byId, mark, say } from "./dom.ts";
import type { Scene } from "./scene.ts";

/** Draws the header and the notice. `message` is shown in place of any other notice. */
export function paintHeader(scene: Scene, message: string) {
  const { scorecard, keeper, canEdit, view, recap } = scene;
  const dealer = scorecard.state.players.find((player) => player.id === scorecard.current?.dealer);
  const recapped = view === "recap" && recap && !scorecard.holes[recap - 1].playoff;
  const open = view === "keypad" && scorecard.cells.get(scene.selected ?? "");
  const correcting = open && scorecard.holes[open.hole - 1].complete;
  const stage = open && scorecard.byTotals ? _("Hole {number}", { number: open.hole }) : progress(scorecard);
  const heading = recapped ? _("After hole {number}", { number: recap }) : stage;
  say(byId("heading"), correcting ? _("Correcting hole {hole}", { hole: open.hole }) : heading);
  say(byId("dealer"), dealer && !correcting ? _("{name} deals", { name: isolated(dealer.brief) }) : "");

  mark(byId("sync"), "data-sync", keeper.status);
  for (const id of ["game", "sync"]) mark(byId(id), "data-trouble", keeper.trouble);
  say(byId("sync"), statusWords(scene));
  const stale = !canEdit && keeper.offline ? _("No connection. These scores may be out of date.") : "";
  say(byId("notice"), message || scene.notice || keeper.notice || stale);
}

/** Says in a few words whether everything is saved. */
function statusWords({ keeper, canEdit }: Scene) {
  const { waiting, problems } = keeper.outbox;
  const hands = new Set(waiting.map((write) => write.cell).filter((cell) => !cell.endsWith(":out"))).size;
  if (keeper.status === "conflict") return ngettext("{count} to decide", "{count} to decide", problems.length || 1);
  if (keeper.status === "phone") return _("On this phone");
  if (hands) return ngettext("{count} hand waiting", "{count} hands waiting", hands);
  if (waiting.length) return ngettext("{count} change waiting", "{count} changes waiting", waiting.length);
  if (canEdit) return keeper.trouble ? _("Saved · offline") : _("All saved");
  return keeper.trouble ? _("Offline") : _("Live");
}
