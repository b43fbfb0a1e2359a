import { expect } from "@playwright/test";
import { makeRecord } from "../../../src/core/record";
import { divisions } from "../../../src/games/mahjong/rules/shapes";
import { toWords } from "../../../src/games/mahjong/rules/suit-words";
import { tileFromName } from "../../../src/tiles/tiles";
import { boardOf, boardReady } from "./board";

/** The player's concealed tiles from left to right, each with the page position of its middle. */
export async function handOf(page) {
  await boardReady(page);
  return boardOf(page).evaluate((board) => {
    const box = board.getBoundingClientRect();
    return board.dataset.hand.split(" ").map((entry) => {
      const [tile, x, y] = entry.split(",");
      return { tile, x: box.x + Number(x), y: box.y + Number(y) };
    });
  });
}

export const tilesOf = async (page) => (await handOf(page)).map(({ tile }) => tile);

/** Waits for the player's turn, and gives the place of one of their tiles. */
export async function tileInTurn(page, name) {
  await expect.poll(async () => (await handOf(page)).length % 3).toBe(2);
  return (await handOf(page)).findLast(({ tile }) => tile === name);
}

/** Stores a saved hand and some settings as the game would, and opens the hand. */
export async function openSaved(page, setup, moves = [], settings = {}) {
  const save = {
    game: "mahjong",
    setup,
    moves,
    position: moves.length,
    activeMs: 0,
    helped: false,
    finished: false,
    memos: {},
  };
  const records = [
    [`save/mahjong/saved-${setup.handNumber + 1}`, makeRecord(save)],
    ...Object.entries(settings).map(([name, value]) => [`setting/mahjong.${name}`, makeRecord({ value })]),
  ];
  await page.goto("/");
  await expect(page.getByRole("link", { name: /Mahjong/ }).first()).toBeVisible();
  await page.evaluate(async (records) => {
    const opening = indexedDB.open("tessera-games");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("records", "readwrite");
    for (const [key, text] of records) writing.objectStore("records").put(text, key);
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, records);
  await page.reload();
  await page.goto(`/#/mahjong/saved-${setup.handNumber + 1}`);
  await boardReady(page);
}

const tileNamed = (name) => tileFromName(name.replace(/^1 (dot|character)$/, "$&s"));

/** An arcade round's candidates, each with its place on the page and whether it completes the hand on show. */
export async function candidatesOf(page) {
  await boardReady(page);
  const { label, places } = await boardOf(page).evaluate((board) => {
    const box = board.getBoundingClientRect();
    const middles = board.dataset.candidates.split(" ").map((place) => place.split(",").map(Number));
    return { label: board.ariaLabel, places: middles.map(([x, y]) => ({ x: box.x + x, y: box.y + y })) };
  });
  const [hand, candidates] = /The hand: (.*)\. Choose from: (.*?)\./
    .exec(label)
    .slice(1)
    .map((names) => names.split(/[,;] /).flatMap((name) => tileNamed(name) ?? []));
  const completes = (tile) => divisions(toWords([...hand, tile]), (13 - hand.length) / 3).length > 0;
  return candidates.map((tile, slot) => ({ ...places[slot], key: String(slot + 1), completes: completes(tile) }));
}
