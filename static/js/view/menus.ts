/** The menu and the other panels that open over the game. */

import { _ } from "../golf/wording/language.ts";
import type { Player } from "../types.ts";
import { all, byId, children, mark, say } from "./dom.ts";

/** Opens one panel, and closes any other. */
export function openPanel(id: string) {
  closePanels();
  (byId(id) as HTMLDialogElement).showModal();
}

export function closePanels() {
  for (const panel of all(document, ".overlay[open]")) (panel as HTMLDialogElement).close();
}

/** Makes each `data-panel` button open the panel that it names. An empty name closes it. */
export function setUpPanels() {
  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    const opens = target.closest("[data-panel]")?.getAttribute("data-panel");
    if (opens !== undefined) event.preventDefault();
    if (opens) openPanel(opens);
    // A panel's contents fill it, so a tap that reaches the panel itself was on the backdrop.
    else if (opens === "" || target.matches(".overlay, [data-me]")) closePanels();
  });
}

/** Draws the choices for whose cards this phone enters. */
export function paintOwnPlayerChoices(players: Player[], me: string) {
  const choices = [{ id: "", label: _("Everyone") }, ...players];
  for (const [at, button] of children(byId("me"), choices.length, ".me").entries()) {
    say(button, choices[at].label);
    mark(button, "data-me", choices[at].id);
    mark(button, "aria-pressed", String(choices[at].id === me));
  }
}
