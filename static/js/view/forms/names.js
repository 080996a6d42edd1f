/** Shows a name field for each player. The style sheet does this too, but only in browsers that have `:has()`. */

/** @param {HTMLFormElement} form */
export function showSeats(form) {
  const names = /** @type {HTMLElement | null} */ (form.querySelector(".names"));
  const players = /** @type {HTMLSelectElement | null} */ (form.querySelector("#players"));
  if (!names || !players) return;
  const show = () => {
    for (const [seat, name] of [...names.children].entries()) {
      name.toggleAttribute("hidden", seat >= Number(players.value));
    }
  };
  names.dataset.scripted = "";
  form.addEventListener("input", show);
  show();
}
