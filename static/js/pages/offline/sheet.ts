/** A blank sheet for any seats, names and rules. */
import { rematch } from "../../golf/changes.ts";
import { GolfError } from "../../golf/errors.ts";
import { isDefaultName } from "../../golf/names.ts";
import { differences } from "../../golf/rules/defaults.ts";
import { gameId, gameIds } from "../../keeping/phone/games.ts";
import { listedGame, serverGames } from "../../keeping/phone/listing.ts";
import { one } from "../../view/dom.ts";
import { tableQuery } from "../../view/home/table-links.ts";
import { chosenPaper } from "../../view/paper.ts";
import { sheetFromQuery } from "../../view/pdf/sheet-query.ts";
import { field, setDefault, showNotice, startPage } from "../../view/phone/page.ts";
import { setUpPreview } from "../../view/phone/print-preview.ts";
import { showRules } from "../../view/phone/rules-field.ts";

startPage(() => {
  const form = one(document, "[data-sheet]") as HTMLFormElement;
  setUpPreview(form, (writer) => writer.sheetPrintout(writer.sheetFromQuery(formQuery(form), chosenPaper())));
  try {
    fillIn(form, startingQuery());
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    showNotice(form, error.message);
  }
  // The address follows the form, so that a bookmark or another language shows the same sheet.
  form.addEventListener("input", () => history.replaceState(null, "", `?game=&${formQuery(form)}`));
});

/** The address's query if it has players or rules. Otherwise, it gains those of its game or of the latest one. */
function startingQuery() {
  const query = new URLSearchParams(location.search);
  if (["players", "name", "rules"].some((key) => query.has(key))) return query;
  const [latest] = [...[gameId(), ...gameIds().slice(0, 1)].flatMap(listedGame), ...serverGames()];
  if (!latest) return query;
  const { players, rules } = rematch(latest.state, null);
  for (const { name } of players) query.append("name", isDefaultName(name) ? "" : name);
  query.set("rules", JSON.stringify(differences(rules)));
  return query;
}

/** Fills in the blank sheet's form from a query string. */
function fillIn(form: HTMLFormElement, query: URLSearchParams) {
  const { names, title, rules, paper, largePrint } = sheetFromQuery(query, chosenPaper());
  setDefault(field(form, "players"), names.length);
  for (const [seat, name] of names.entries()) setDefault(field(form, `name_${seat + 1}`), name);
  setDefault(field(form, "title"), title);
  field(form, "paper").value = paper;
  field(form, "large_print").defaultChecked = largePrint;
  showRules(form, rules);
}

function formQuery(form: HTMLFormElement) {
  const query = tableQuery(form);
  query.set("paper", field(form, "paper").value);
  if (field(form, "large_print").checked) query.set("large_print", "1");
  return query;
}
