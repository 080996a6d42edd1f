/** Conveniences on the start form, which works without them. */
import { all, one, today } from "./game/dom.js";

const form = one(document, "[data-start]");
const players = /** @type {HTMLSelectElement} */ (one(form, "#players"));
const dealer = /** @type {HTMLSelectElement} */ (one(form, "#dealer"));
const names = /** @type {HTMLInputElement[]} */ (all(form, ".names input"));

function offerDealers() {
  for (const [seat, option] of [...dealer.options].entries()) {
    option.text = names[seat].value.trim() || names[seat].placeholder;
    option.hidden = option.disabled = seat >= Number(players.value);
  }
  if (dealer.selectedIndex >= Number(players.value)) dealer.selectedIndex = 0;
}

for (const button of all(form, "[data-step]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    players.selectedIndex = Math.min(
      Math.max(players.selectedIndex + Number(button.dataset.step), 0),
      players.length - 1,
    );
    offerDealers();
  });
}

// The phone keyboard's Next key would otherwise start the game after the first name.
for (const [seat, name] of names.entries()) {
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || seat + 1 >= Number(players.value)) return;
    event.preventDefault();
    names[seat + 1].focus();
  });
}

form.addEventListener("input", offerDealers);
form.addEventListener("submit", () => one(form, "#today").setAttribute("value", today()));
offerDealers();
navigator.serviceWorker?.register("/sw.js").catch(() => {});
