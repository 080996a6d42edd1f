/** Conveniences on the start form, which works without them. It runs after `setup.ts`, which fills in the rules. */
import { one, today } from "../view/dom.ts";
import { handleGoingBack } from "../view/home/going-back.ts";
import { setUpGroup } from "../view/home/group.ts";
import { showReadiness } from "../view/home/readiness.ts";
import { setUpSeats } from "../view/home/seats.ts";
import { setUpSheetButton } from "../view/home/sheet-button.ts";
import { fillFromQuery, keepLinksOnTable } from "../view/home/table-links.ts";
import { startOnPhoneIfNeeded } from "../view/phone/fallback.ts";

const form = one(document, "[data-start]") as HTMLFormElement;

fillFromQuery(form);
setUpSeats(form);
setUpGroup(form);
keepLinksOnTable(form);
setUpSheetButton(form);
handleGoingBack(form);
form.addEventListener("submit", () => one(form, "#today").setAttribute("value", today()));
startOnPhoneIfNeeded(form);
showReadiness();
