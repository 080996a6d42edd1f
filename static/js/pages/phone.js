/** The pages that need no server, apart from the game's. Any other page loads this only when it has work for it. */
import { hasServer } from "../keeping/addresses.js";
import { keepSending } from "../keeping/phone/sending.js";
import { setUpChangeRules } from "../view/phone/change-rules.js";
import { setUpDelete } from "../view/phone/delete.js";
import { listGames, setUpHome } from "../view/phone/home.js";
import { setUpImport } from "../view/phone/import.js";
import { followLanguage, offerLanguages } from "../view/phone/language.js";
import { setUpPrint, setUpSheet } from "../view/phone/printing.js";
import { setUpRules } from "../view/phone/rules.js";
import { offerHomeScreen } from "../view/phone/safety.js";
import { setUpTable } from "../view/phone/table.js";

export { startOnPhone } from "../view/phone/start.js";

/** @type {Record<string, () => void>} */
const PAGES = {
  index: setUpHome,
  table: setUpTable,
  "change-rules": setUpChangeRules,
  delete: setUpDelete,
  rules: setUpRules,
  import: setUpImport,
  people: async () => (await import("../view/phone/people.js")).setUpPeople(),
  print: setUpPrint,
  sheet: setUpSheet,
};

if (!hasServer()) offerLanguages();
if (hasServer() || !followLanguage()) PAGES[document.documentElement.dataset.onPhone ?? ""]?.();
listGames();
offerHomeScreen();
if (hasServer()) keepSending(listGames);
