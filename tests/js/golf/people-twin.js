/** Sorts the names and colours the tables that `test_people_agree.py` sends on standard input. */
import { readFileSync } from "node:fs";
import { alphabetical } from "../../../static/js/golf/alphabetical.ts";
import { tableColours } from "../../../static/js/golf/group/colours.ts";

const { names, tables } = JSON.parse(readFileSync(0, "utf8"));
const colours = tables.map((own) => tableColours(own.map((colour) => colour ?? undefined)));
console.log(JSON.stringify({ names: names.sort(alphabetical), colours }));
