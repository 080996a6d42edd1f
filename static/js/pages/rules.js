/** How to play: the practice hole and the calculator, under the rules that the page is showing. */
import { byId } from "../view/dom.js";
import { startCalculator } from "../view/rules/calculator.js";
import { startPractice } from "../view/rules/practice.js";

function start() {
  const rules = JSON.parse(byId("practice").dataset.rules ?? "");
  startPractice(rules);
  startCalculator(rules);
}

// With no server, another script redraws the page for its rules, before or after this one runs.
document.addEventListener("rules-shown", start);
start();
