/** The menu and the other panels that open over the game. */
import { _ } from "../golf/wording/language.js";
import { all, byId, children, mark, say } from "./dom.js";

/** @param {string} id */
export function openPanel(id) {
  closePanels();
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
}

export function closePanels() {
  for (const panel of all(document, ".overlay[open]")) /** @type {HTMLDialogElement} */ (panel).close();
}

export function setUpPanels() {
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const opens = target.closest("[data-panel]")?.getAttribute("data-panel");
    if (opens !== undefined) event.preventDefault();
    if (opens) openPanel(opens);
    // A panel's contents fill it, so a tap that reaches the panel itself was on the backdrop.
    else if (opens === "" || target.matches(".overlay, [data-me]")) closePanels();
  });
}

/** The choices under “I am this player”. @param {Player[]} players @param {string} me */
export function paintMe(players, me) {
  const choices = [{ id: "", label: _("Everyone") }, ...players];
  for (const [at, button] of children(byId("me"), choices.length, ".me").entries()) {
    say(button, choices[at].label);
    mark(button, "data-me", choices[at].id);
    mark(button, "aria-pressed", String(choices[at].id === me));
  }
}
