/** Points out a game that seems to be on this phone twice, because the records would count it twice. */
import { _ } from "../../golf/wording/language.ts";
import { offlinePage } from "../../keeping/addresses.ts";
import { likelyCopies } from "../../keeping/phone/arrivals.ts";
import { afterPaint, one } from "../dom.ts";
import { showNotice } from "./page.ts";

/** Once the page is drawn, shows a notice with a link if a game seems to be on this phone twice. */
export function offerToRemoveCopies() {
  afterPaint(() => {
    if (!likelyCopies().length) return;
    const link = Object.assign(document.createElement("a"), {
      href: `${offlinePage("import")}#copies`,
      textContent: _("Compare the copies"),
    });
    showNotice(one(document, "main > *"), _("A game seems to be on this phone twice.")).append(" ", link);
  });
}
