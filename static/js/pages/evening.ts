/** Counts who is ticked on a club evening's form, and refreshes its leaderboard. The pages also work without this. */
import { ngettext } from "../golf/wording/language.ts";
import { all, one, say, today } from "../view/dom.ts";
import { showLeaderboard } from "../view/leaderboard.ts";

/** Keeps the count of ticked people up to date, turns on "Tick everyone", and fills in today's date. */
function countTicks(form: HTMLElement) {
  const boxes = all(form, "[name=came]") as HTMLInputElement[];
  const everyone = one(form, "[data-action=tick-all]");
  function showCount() {
    const ticked = boxes.filter((box) => box.checked).length;
    say(one(form, "[data-count]"), ticked ? ngettext("{count} person ticked", "{count} people ticked", ticked) : "");
  }
  everyone.hidden = false;
  everyone.addEventListener("click", () => {
    for (const box of boxes) if (!box.checked) box.click();
  });
  form.addEventListener("change", showCount);
  addEventListener("pageshow", showCount);
  // Use this phone's date, because a hosted server may be in another time zone.
  for (const date of all(form, "[data-today]")) date.setAttribute("value", today());
}

all(document, "[data-evening]").forEach(countTicks);
all(document, "[data-leaders]").forEach(showLeaderboard);
