/** Draws a game's records and milestones under its podium. */
import type { MilestoneWords } from "../../golf/wording/milestones.ts";
import { byId, children, mark, one, say } from "../dom.ts";

// The list is made here, because most games have none and the game page's first load has no room to spare.
const list = Object.assign(document.createElement("ul"), { id: "milestones", hidden: true });
mark(list, "aria-live", "polite");
byId("banner").after(list);

export function paintMilestones(milestones: MilestoneWords[]) {
  list.hidden = !milestones.length;
  for (const [at, item] of children(list, milestones.length, ".highlight").entries()) {
    const { title, names, detail } = milestones[at];
    item.className = "milestone";
    say(one(item, "small"), title);
    say(one(item, "b"), names);
    say(one(item, ".detail"), detail && `· ${detail}`);
    one(item, ".hand").hidden = true;
  }
}
