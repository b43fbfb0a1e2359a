import { expect, test } from "vitest";
import { migrate } from "../../../../../src/core/migrations";
import { fanName } from "../../../../../src/games/mahjong/fan-names";
import { meldTiles } from "../../../../../src/games/mahjong/rules/melds";
import { RULESETS } from "../../../../../src/games/mahjong/rules/rulesets";
import { NEEDS, needsMet } from "../../../../../src/games/mahjong/rules/scoring/needs";
import { readHand } from "../../../../../src/games/mahjong/rules/scoring/reading";
import { RULE_BOOK } from "../../../../../src/games/mahjong/rules/scoring/rule-book";
import { setsOf } from "../../../../../src/games/mahjong/rules/scoring/sheet";
import { divisions, waitsBesides } from "../../../../../src/games/mahjong/rules/shapes";
import { toWords } from "../../../../../src/games/mahjong/rules/suit-words";
import { makeTiles } from "../../../../../src/tiles/notation";
import { HAND_TILES, sortTiles } from "../../../../../src/tiles/tiles";
import { jsonLines, tableRows, winOf } from "../fixtures";

const scoreWin = (win, ruleset) => RULESETS[ruleset].score(win);

const KNOWN = jsonLines("scores.jsonl");
const WINS = KNOWN.map(winOf);

const fanOf = (hand, win, flags = {}, ruleset = "mcr") =>
  scoreWin(winOf({ hand, win, ...flags }), ruleset)
    .fan.map(({ id, count }) => (count > 1 ? `${fanName(id)} x${count}` : fanName(id)))
    .join(", ");

test("the rule book has every fan at its points, greatest first, and none excludes an earlier one", () => {
  const listed = tableRows("fan.tsv").map(([, name, points]) => [name, Number(points)]);
  expect(RULE_BOOK.map(({ id, points }) => [fanName(id), points])).toEqual(listed.toSorted((a, b) => b[1] - a[1]));
  RULE_BOOK.forEach(({ excludes = [] }, place) => {
    expect(RULE_BOOK.slice(place + 1).map(({ id }) => id)).toEqual(expect.arrayContaining([...excludes]));
  });
});

test("the totals are those of two independent calculators", () => {
  expect(KNOWN.filter(({ points }, i) => scoreWin(WINS[i], "mcr").points !== points)).toEqual([]);
});

test("the sheet lays out exactly the hand's tiles, with the winning one in one concealed set", () => {
  for (const win of WINS) {
    const sets = setsOf(scoreWin(win, "mcr"));
    expect(sortTiles(sets.flatMap(({ tiles }) => tiles))).toEqual(
      sortTiles([...win.hand, win.tile, ...win.melds.flatMap(meldTiles)]),
    );
    expect(sets.filter(({ winning }) => winning)).toMatchObject([
      { melded: false, tiles: expect.arrayContaining([win.tile]) },
    ]);
  }
});

test("a score does not depend on which suit is which, green and reversible tiles aside", () => {
  const turned = (tile) => (tile < 27 ? (tile + 9) % 27 : tile);
  for (const win of WINS) {
    const melds = win.melds.map((meld) => ({ ...meld, tile: turned(meld.tile) }));
    const scores = [win, { ...win, hand: win.hand.map(turned), melds, tile: turned(win.tile) }].map((one) =>
      scoreWin(one, "mcr"),
    );
    if (scores.some(({ fan }) => fan.some(({ id }) => /green|reversible/.test(id)))) continue;
    expect(scores[1].points).toBe(scores[0].points);
  }
});

test("no fan applies to a hand that lacks what it needs", () => {
  const met = new Set();
  for (const win of WINS) {
    const words = toWords([...win.hand, win.tile]);
    for (const division of divisions(words, win.melds.length)) {
      const reading = readHand(win, words, division);
      for (const { id, needs } of RULE_BOOK.filter((fan) => fan.needs && fan.test(reading))) {
        expect(needsMet(reading) & (1 << NEEDS.indexOf(needs)), id).not.toBe(0);
        met.add(id);
      }
    }
  }
  expect(met.size).toBe(RULE_BOOK.filter(({ needs }) => needs).length);
});

test("the quick test for a second wait agrees with trying every tile", () => {
  for (const { hand, melds, tile } of WINS) {
    const readings = (other) => divisions(toWords([...hand, other]), melds.length);
    if (readings(tile).every(({ pair }) => pair === undefined)) continue;
    const hasOther = HAND_TILES.some((other) => other !== tile && readings(other).length > 0);
    expect(waitsBesides(tile, toWords(hand), melds.length)).toBe(hasOther);
  }
});

test.each([
  [
    "a wait on a fifth copy is a second wait",
    "1234444678p456s",
    "1p",
    {},
    "Concealed Hand, Tile Hog, One Voided Suit, No Honors",
  ],
  ["a pung finished by a discard is open", "333m77p456s44z chow:678m", "7p", {}, "Chicken Hand"],
  ["unless the tile fits a chow", "333m77789p44z chow:456s", "7p", {}, "Tile Hog, Two Concealed Pungs"],
  [
    "a hand that must be concealed adds only Self-Drawn",
    "2277m44p5599s112z",
    "2z",
    { selfDrawn: true },
    "Seven Pairs, Self-Drawn",
  ],
  ["four alike are two pairs", "2222m44p5599s112z", "2z", {}, "Seven Pairs, Tile Hog"],
  [
    "four chows give three fan of two",
    "123m456m123p45p44z",
    "6p",
    {},
    "Concealed Hand, Mixed Double Chow x2, Short Straight, One Voided Suit",
  ],
  [
    "a fourth chow joins once",
    "456789m12m44z chow:123m",
    "3m",
    { opening: true },
    "Pure Straight, Half Flush, Pure Double Chow",
  ],
  [
    "a robbed kong is not also Last Tile",
    "678m34p123s44z pung:777s",
    "5p",
    { kongEvent: true, fourthTile: true },
    "Robbing the Kong",
  ],
  [
    "flowers leave a Chicken Hand one",
    "345p67s44z chow:123m pung:888m",
    "8s",
    { flowers: 2 },
    "Chicken Hand, Flower Tiles x2",
  ],
  [
    "East's opening win has no wait",
    "12m456p678s44z888m",
    "3m",
    { selfDrawn: true, opening: true },
    "Fully Concealed Hand",
  ],
])("%s", (_, hand, win, flags, fan) => expect(fanOf(hand, win, flags)).toBe(fan));

test("Casual has no Chicken Hand, and flowers are not hand points", () => {
  const win = winOf({ hand: "345p67s44z chow:123m pung:888m", win: "8s", flowers: 3 });
  expect(scoreWin(win, "casual")).toMatchObject({ points: 3, handPoints: 0 });
  expect(scoreWin(win, "mcr")).toMatchObject({ points: 11, handPoints: 8 });
});

test("the sets shown are those of the best reading", () => {
  const sets = setsOf(scoreWin(winOf({ hand: "111222333m45p66s", win: "6p" }), "mcr"));
  expect(sets.map(({ tiles }) => makeTiles(tiles))).toEqual(["111m", "222m", "333m", "456p", "66s"]);
});

test("an incomplete hand has no score", () => {
  expect(scoreWin(winOf({ hand: "123m456p789s1123z", win: "4z" }), "mcr")).toBeUndefined();
});

test("a fan's id is what the released summaries' English names migrate to", () => {
  for (const { id } of RULE_BOOK) {
    const { facts } = migrate("summary/mahjong/a-1", { game: "mahjong", id: "a-1", facts: { fan: fanName(id) } }, 1);
    expect(facts.fan).toBe(id);
  }
});
