// Scoring complete hands that cover every fan, by a call and through the command.
import { execFileSync } from "node:child_process";
import { RULESETS } from "../../src/games/mahjong/rules/rulesets";
import { jsonLines, winOf } from "../unit/games/mahjong/fixtures";
import { report, timed } from "./measure";

const ROUNDS = 500;
const lines = jsonLines("scores.jsonl");
const rateOf = ({ ms }) => (1000 * ROUNDS * lines.length) / ms;

const wins = lines.map(winOf);
const called = timed(() => {
  for (let round = 0; round < ROUNDS; round++) for (const win of wins) RULESETS.mcr.score(win);
});
report("Hands scored", rateOf(called), "a second", { atLeast: 200_000 });

const questions = lines.map(({ points: _points, fan: _fan, ...question }) => `${JSON.stringify(question)}\n`).join("");
const piped = timed(() =>
  execFileSync(process.execPath, ["dist/cli/tessera.js", "mahjong", "score", "--json"], {
    input: questions.repeat(ROUNDS),
    maxBuffer: 2 ** 30,
    stdio: "pipe",
  }),
);
report("Hands scored through the command, its start included", rateOf(piped), "a second");
