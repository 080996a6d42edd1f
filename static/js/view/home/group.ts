/** Keeps the start form's group and colours in step with the names, by asking the server who plays together. */
import { all, mark, one, say } from "../dom.ts";
import { chosenGroup } from "./chosen-group.ts";
import { tableQuery } from "./table-links.ts";

const TYPING_PAUSE_MS = 200;

/** As `StartChoice` in `web/views/group_choice.py`. */
interface Choice {
  group: string;
  colours: number[];
  note: string;
}

/** As names are typed, asks the server for their group and colours, and shows them. Needs the form's group field. */
export function setUpGroup(form: HTMLFormElement) {
  const field = form.querySelector<HTMLElement>(".start-group");
  if (!field) return;
  const suggested = one(field, "[name=suggested_group]") as HTMLInputElement;
  let [timer, latest] = [0, 0];

  const show = ({ group, colours, note }: Choice) => {
    if (!chosenGroup(form)) {
      suggested.value = group;
      for (const option of all(field, "[type=radio]") as HTMLInputElement[]) {
        option.checked = option.defaultChecked = option.value === group;
        if (option.value === "new") mark(option.parentElement as HTMLElement, "hidden", !option.checked);
      }
    }
    for (const [seat, row] of all(form, ".names > div").entries()) mark(row, "data-colour", `${colours[seat] ?? seat}`);
    say(one(field, ".hint"), note);
  };

  const ask = async (request: number) => {
    const query = tableQuery(form);
    query.delete("rules");
    query.set("group", chosenGroup(form));
    const answer = await fetch(`${field.dataset.ask}?${query}`);
    const choice = await answer.json();
    if (answer.ok && request === latest) show(choice);
  };

  field.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement) suggested.value = "";
  });
  const askSoon = () => {
    clearTimeout(timer);
    latest++;
    // With no connection the field stays as it is.
    timer = window.setTimeout(() => ask(latest).catch(() => {}), TYPING_PAUSE_MS);
  };
  form.addEventListener("input", askSoon);
  // The address may have filled in other names than those that the page came with.
  if (location.search) askSoon();
}
