import { expect, test } from "vitest";
import { pick, seededRandom } from "../../../../../src/core/random";
import { meldTiles } from "../../../../../src/games/mahjong/rules/melds";
import { distanceFromReady, shantenOf } from "../../../../../src/games/mahjong/rules/shanten";
import { divisions } from "../../../../../src/games/mahjong/rules/shapes";
import { toWords } from "../../../../../src/games/mahjong/rules/suit-words";
import { makeTiles } from "../../../../../src/tiles/notation";
import { HAND_TILES, toCounts } from "../../../../../src/tiles/tiles";
import { holding, jsonLines, winOf } from "../fixtures";

function distanceOf(text) {
  const { hand, melds } = holding(text);
  const { shanten, useful } = distanceFromReady(hand, melds);
  return { shanten, useful: makeTiles(useful) };
}

test("known distances and useful tiles", () => {
  const known = jsonLines("shanten.jsonl");
  expect(known.map(({ hand }) => ({ hand, ...distanceOf(hand) }))).toEqual(known);
});

test("no hand counts on a fifth copy, even beside a meld", () => {
  expect(distanceOf("123456789m1111p").shanten).toBe(1);
  expect(distanceOf("123456789m1p pung:111p").shanten).toBe(1);
  expect(distanceOf("12m456p789s11z kong:3333m").shanten).toBe(1);
  expect(distanceOf("23m456p789s11z kong:4444m")).toEqual({ shanten: 0, useful: "1m" });
  expect(distanceOf("47m258p369s11z kong:1111m").shanten).toBeGreaterThan(0);
});

test("a knitted straight allows one meld", () => {
  expect(distanceOf("147m258p36s11z pung:777z")).toEqual({ shanten: 0, useful: "9s" });
});

test("a hand is ready exactly when the scorer's shapes say that a tile completes it", () => {
  const random = seededRandom("near wins");
  for (const { hand: ready, melds, tile } of jsonLines("scores.jsonl").map(winOf)) {
    expect(shantenOf([...ready, tile], melds)).toBe(-1);
    const canHold = (tiles) => toCounts([...tiles, ...melds.flatMap(meldTiles)]).every((count) => count <= 4);
    for (const hand of [ready, ready.with(random.below(ready.length), pick(HAND_TILES, random))].filter(canHold)) {
      const waits = HAND_TILES.filter(
        (wait) => canHold([...hand, wait]) && divisions(toWords([...hand, wait]), melds.length).length > 0,
      );
      expect(distanceFromReady(hand, melds)).toMatchObject(
        waits.length > 0 ? { shanten: 0, useful: waits } : { shanten: 1 },
      );
    }
  }
});
