/** What every form has, on every page but the game's. */
import { workInBackground } from "../keeping/background.js";
import { guardFileLinks, isInstalled } from "../view/files.js";
import { keepDraft } from "../view/forms/drafts.js";
import { followErrors } from "../view/forms/errors.js";
import { showSeats } from "../view/forms/names.js";

for (const form of document.forms) {
  keepDraft(form);
  showSeats(form);
}
followErrors();
guardFileLinks();
document.body.classList.toggle("installed", isInstalled());
workInBackground();
