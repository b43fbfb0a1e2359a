import { describe, expect, it } from "vitest";
import { act, startMatch } from "../../../../../src/core/match/match";
import { hashText } from "../../../../../src/core/random";
import { TOP_LEVEL } from "../../../../../src/core/rounds";
import { referee } from "../../../../../src/games/mahjong/rules/round";
import { divisions } from "../../../../../src/games/mahjong/rules/shapes";
import { toWords } from "../../../../../src/games/mahjong/rules/suit-words";
import { makeRound } from "../../../../../src/games/mahjong/solver/make-round";
import { boxOf } from "../../../../../src/games/mahjong/ui/layout/places";
import { layOutRound } from "../../../../../src/games/mahjong/ui/layout/round";
import { sortTiles, suitOf, toCounts } from "../../../../../src/tiles/tiles";

const { rules } = referee;
const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => level);
const roundsAt = (level, count = 20) =>
  Array.from({ length: count }, (_, seed) => makeRound({ seed: `test ${seed}`, level, isBig: seed % 5 === 4 }));
const handOf = ({ groups }) => groups.flat().filter((tile) => tile !== null);
const send = (match, move) => act(rules, match, { seat: 0, move });

describe.each(LEVELS)("rounds of level %i", (level) => {
  const rounds = roundsAt(level);

  it("offer just one tile that completes each hand, by the scorer's shapes as well as the solver", () => {
    for (const { question, completed } of rounds.flatMap(({ setup }) => setup)) {
      const hand = handOf(question);
      const completes = (tile) => divisions(toWords([...hand, tile]), (13 - hand.length) / 3).length > 0;
      expect(new Set(question.candidates).size).toBe(4);
      expect(question.candidates.filter(completes)).toEqual([completed.answer]);
      expect(sortTiles(completed.sets.flat())).toEqual(sortTiles([...hand, completed.answer]));
      for (const tile of question.candidates) expect(toCounts([...hand, tile])[tile]).toBeLessThanOrEqual(4);
    }
  });

  it("are solved by their solutions, and cost a guesser more than twice par", () => {
    for (const round of rounds) {
      const solved = round.solution.reduce((match, tile) => send(match, tile).match, startMatch(rules, round.setup));
      expect(rules.outcome(solved.log.state)).toEqual({ kind: "solved" });
      const misses = round.setup.reduce((sum, { question }) => sum + (question.candidates.length - 1) / 2, 0);
      expect(misses * referee.mistakeCost).toBeGreaterThan(2);
    }
  });

  it.each([
    [320, 380],
    [390, 640],
    [620, 240],
    [1000, 560],
  ])("fit a board of %i × %i with no tile on another", (width, height) => {
    for (const { setup } of rounds.slice(3, 5)) {
      for (let done = 0; done <= setup.length; done++) {
        const { tiles, candidates } = layOutRound(rules.view({ hands: setup, done, missed: [] }), setup.length, {
          width,
          height,
        });
        const boxes = tiles.map(boxOf);
        const isOut = (a) => a.x < 0 || a.y < 0 || a.x + a.width > width || a.y + a.height > height;
        const isBefore = (a, b) => a.x + a.width < b.x + 0.01 || a.y + a.height < b.y + 0.01;
        const covers = (a) => boxes.some((b) => a !== b && !isBefore(a, b) && !isBefore(b, a));
        expect(boxes.filter((box) => isOut(box) || covers(box))).toEqual([]);
        expect(candidates.filter((place) => place.width < 44)).toEqual([]);
      }
    }
  });
});

it("begins with four tiles and a marked gap, and ends with thirteen of one suit in a row", () => {
  const [first, last] = [0, TOP_LEVEL].map((level) => roundsAt(level, 1)[0].setup[0].question);
  expect([handOf(first).length, first.groups.flat().includes(null)]).toEqual([4, true]);
  expect([
    handOf(last).length,
    last.groups.length,
    new Set([...handOf(last), ...last.candidates].map(suitOf)).size,
  ]).toEqual([13, 1, 1]);
});

it("counts a wrong tile as one mistake, however often it is tried, and shows no answer beforehand", () => {
  const [round] = roundsAt(3, 1);
  const start = startMatch(rules, round.setup);
  const { question, ...rest } = rules.view(start.log.state);
  expect([Object.keys(question), rest]).toEqual([["groups", "candidates"], { completed: [], missed: [] }]);
  const wrong = question.candidates.find((tile) => tile !== round.solution[0]);
  const step = rules.play(start.log.state, 0, wrong);
  expect([referee.isMistake(start.log.state, step, round), referee.progress(step.state, round)]).toEqual([true, 0]);
  expect(send(send(start, wrong).match, wrong).events).toMatchObject([{ kind: "refused" }]);
});

// Challenges and daily runs are remade from their seeds. A change here needs a new version of the run's maker.
it("makes the same rounds for ever", () => {
  expect(hashText(JSON.stringify(LEVELS.map((level) => roundsAt(level, 5))))).toBe(1674567801);
});
