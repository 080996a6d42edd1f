/** The buttons that send a group's links. */
import { all, one } from "../view/dom.js";
import { shareLink } from "../view/links.js";

for (const panel of all(document, ".group-links .panel")) {
  const button = one(panel, "button");
  button.hidden = false;
  button.addEventListener("click", () => shareLink(/** @type {HTMLInputElement} */ (one(panel, "input")), button));
}
