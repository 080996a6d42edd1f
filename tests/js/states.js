/** A game's state, from Python, which is the reference. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = `
import json, sys
from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.state import game_state
print(json.dumps(game_state(game_from_dict(json.load(sys.stdin)))))
`;
const states = new Map();

/** `file` is a game file. */
export function stateOf(file) {
  const input = JSON.stringify(file);
  if (!states.has(input))
    states.set(
      input,
      execFileSync(process.env.PYTHON ?? "python", ["-c", PROGRAM], { input, cwd: ROOT, encoding: "utf8" }),
    );
  return JSON.parse(states.get(input));
}
