// What the evaluation and the policy each learn from a game.
import { logistic } from "../../src/core/logistic";
import { FORCED } from "../../src/games/tictactoe/bots/deepening";
import { FiveBoard } from "../../src/games/tictactoe/bots/five/board";
import { CROSSINGS, Threat } from "../../src/games/tictactoe/bots/five/crossings";
import { facesThree, winByFours } from "../../src/games/tictactoe/bots/five/forcing";
import { OFFSET_COUNT, OFFSETS, POINT_COUNT, POINTS, pointAt } from "../../src/games/tictactoe/bots/five/points";
import { listMoves } from "../../src/games/tictactoe/bots/five/policy";
import { SCORE_UNIT } from "../../src/games/tictactoe/bots/five/weights";
import { MoveLists } from "../../src/games/tictactoe/bots/move-lists";
import type { Model } from "./descent";
import { type Game, positionAfter } from "./self-play";

/** A position as counts of the table's entries, and the mover's chance of winning it. */
export interface Judged {
  readonly entries: Int16Array;
  readonly counts: Int16Array;
  readonly chance: number;
}

/** Four entries of the table for each move. The move that the search chose comes first. */
export type Chosen = Int16Array;

const SIZE = CROSSINGS.length;
const THREAT_BITS = 8;
/** A position's chance is a blend of the scores from there on, each counting this much of the one before. */
const FADE = 0.7;

/** A crossing shares a weight for each of its shapes, and one for every two of them. */
const sharedByCrossings = (table: string): string[][] =>
  CROSSINGS.map((shapes) =>
    shapes.flatMap((shape, i) => [
      `${table} ${shape}`,
      ...shapes.slice(0, i).map((other) => `${table} ${other} ${shape}`),
    ]),
  );

/** The mover's crossings, the waiter's, and the threats in hand. */
export const EVALUATION: Model<Judged> = {
  shared: [
    ...sharedByCrossings("mover"),
    ...sharedByCrossings("waiter"),
    ...Array.from({ length: 1 << THREAT_BITS }, (_, bits) => [
      "tempo",
      ...Array.from({ length: THREAT_BITS }, (_, bit) => `threat ${bit} ${(bits >> bit) & 1}`),
    ]),
  ],
  rate: 0.002,
  ridge: 30,
  loss({ entries, counts, chance }, table, slopes) {
    const guess = logistic(entries.reduce((odds, entry, i) => odds + counts[i] * table[entry], 0));
    for (let i = 0; i < entries.length; i++) slopes[entries[i]] += counts[i] * (guess - chance);
    return -chance * Math.log(guess) - (1 - chance) * Math.log(1 - guess);
  },
};

/** A move's own crossing, the rival's, and its offsets from the last two moves. */
export const POLICY: Model<Chosen> = {
  shared: [...sharedByCrossings("own"), ...sharedByCrossings("rival"), ...Array<string[]>(2 * OFFSET_COUNT).fill([])],
  rate: 0.01,
  ridge: 5,
  loss(moves, table, slopes) {
    const odds: number[] = [];
    for (let i = 0; i < moves.length; i += 4) {
      odds.push(Math.exp(table[moves[i]] + table[moves[i + 1]] + table[moves[i + 2]] + table[moves[i + 3]]));
    }
    const total = odds.reduce((sum, one) => sum + one);
    for (let i = 0; i < moves.length; i++) slopes[moves[i]] += odds[i >> 2] / total - Number(i < 4);
    return Math.log(total / odds[0]);
  },
};

function countsOn(board: FiveBoard): Int16Array {
  const counts = new Int16Array(EVALUATION.shared.length);
  for (const point of POINTS.filter((point) => board.isEmpty(point))) {
    counts[board.crossingAt(point, board.side)]++;
    counts[SIZE + board.crossingAt(point, board.side ^ 1)]--;
  }
  return counts;
}

/** Counts are taken from those of the empty board, whose many plain points would otherwise swamp the rest. */
const EMPTY_COUNTS = countsOn(new FiveBoard(positionAfter([])));

function judged(board: FiveBoard, chance: number): Judged {
  const counts = countsOn(board).map((count, entry) => count - EMPTY_COUNTS[entry]);
  counts[2 * SIZE + board.threatsInHand()] = 1;
  const entries = Int16Array.from(counts.keys()).filter((entry) => counts[entry] !== 0);
  return { entries, counts: entries.map((entry) => counts[entry]), chance };
}

function chosen(board: FiveBoard, move: number): Chosen[] {
  const lists = new MoveLists(1, POINTS.length);
  listMoves(board, lists, 0);
  const others = lists.drain(0).filter((other) => other !== move);
  const entriesOf = (point: number): number[] => [
    board.crossingAt(point, board.side),
    SIZE + board.crossingAt(point, board.side ^ 1),
    2 * SIZE + OFFSETS[POINT_COUNT + point - board.moveAgo(0)],
    2 * SIZE + OFFSET_COUNT + OFFSETS[POINT_COUNT + point - board.moveAgo(1)],
  ];
  return others.length > 0 ? [Int16Array.from([move, ...others].flatMap(entriesOf))] : [];
}

export interface Lessons {
  readonly judged: Judged[];
  readonly free: Chosen[];
  readonly answering: Chosen[];
}

/** Only positions in which the search would ask the tables are learnt from. */
export function lessonsOf(games: readonly Game[]): Lessons {
  const lessons: Lessons = { judged: [], free: [], answering: [] };
  for (const { opening, turns } of games) {
    const chances = turns.map(({ score }) => logistic(score / SCORE_UNIT));
    for (let turn = turns.length - 2; turn >= 0; turn--) {
      // A forced reply is not searched, and has no score.
      const trust = turns[turn].score === 0 ? 0 : 1 - FADE;
      chances[turn] = trust * chances[turn] + (1 - trust) * (1 - chances[turn + 1]);
    }
    const board = new FiveBoard(positionAfter(opening));
    for (const [turn, { cell, score }] of turns.entries()) {
      if (board.count(board.side ^ 1, Threat.five) === 0 && winByFours(board, 8) === 0) {
        if (!facesThree(board)) lessons.judged.push(judged(board, chances[turn]));
        if (score >= -FORCED) lessons[facesThree(board) ? "answering" : "free"].push(...chosen(board, pointAt(cell)));
      }
      board.play(pointAt(cell));
    }
  }
  return lessons;
}
