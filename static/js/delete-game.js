/** A game that is deleted from this phone leaves no copy on it. */
import { one } from "./game/dom.js";
import { browserStorage, Shelf } from "./game/shelf.js";

const form = one(document, "form[data-shelves]");
form.addEventListener("submit", () => {
  for (const name of (form.dataset.shelves ?? "").split(" ")) new Shelf(name, browserStorage()).clear();
});
