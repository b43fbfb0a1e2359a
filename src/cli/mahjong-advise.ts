import * as v from "valibot";
import { GRADES } from "../core/grade";
import { isRefusal, type Refusal } from "../core/refusal";
import { counted } from "../core/text";
import { decide } from "../games/mahjong/bots";
import { advise } from "../games/mahjong/bots/coach";
import type { Showing, Situation } from "../games/mahjong/bots/situation";
import { STYLES } from "../games/mahjong/bots/style";
import { fanName } from "../games/mahjong/fan-names";
import { checkCopies, exposedTiles, tilesOf } from "../games/mahjong/rules/impossible";
import { meldsWith, meldTiles, ownKongs } from "../games/mahjong/rules/melds";
import { type Move, PASS } from "../games/mahjong/rules/moves";
import { RULESETS } from "../games/mahjong/rules/rulesets";
import { distanceFromReady } from "../games/mahjong/rules/shanten";
import { divisions, HAND_SIZE, SETS } from "../games/mahjong/rules/shapes";
import { toWords } from "../games/mahjong/rules/suit-words";
import { parseMeld } from "../games/mahjong/rules/typed-hand";
import { SEATS } from "../games/mahjong/rules/wall";
import { makeTile, makeTiles } from "../tiles/notation";
import { COPIES, fromCounts, HAND_TILES, type Tile, tileName, toCounts, windTile } from "../tiles/tiles";
import type { Answer } from "./io";
import {
  checkSize,
  countSchema,
  FlagSchema,
  type Holding,
  HoldingSchema,
  holdingOf,
  named,
  OneTileSchema,
  parsedBy,
  TilesSchema,
  WIND_ENTRIES,
} from "./mahjong-hand";

const distanceText = (shanten: number): string =>
  shanten === 0 ? "Ready." : `${counted(shanten, "tile")} from ready.`;

const helpText = (shanten: number): string => (shanten === 0 ? "Waits on" : "Helped by");

export function shantenAnswer(question: v.InferOutput<typeof HoldingSchema>): Answer | Refusal {
  const holding = holdingOf(question);
  const fault = checkSize(holding, HAND_SIZE, "between turns") ?? checkCopies(tilesOf(holding));
  if (fault) return fault;
  const { shanten, useful } = distanceFromReady(holding.hand, holding.melds);
  return {
    json: { shanten, useful: makeTiles(useful) },
    text: () =>
      `${distanceText(shanten)}\n${helpText(shanten)} ${makeTiles(useful)}: ${useful.map(tileName).join(", ")}.`,
  };
}

const HIDDEN_KONG = "concealed-kong";

const ShowingSchema = v.pipe(
  v.object(
    {
      discards: v.optional(TilesSchema, ""),
      melds: v.optional(
        v.pipe(
          v.array(
            parsedBy((text) => (text.trim().toLowerCase() === HIDDEN_KONG ? HIDDEN_KONG : parseMeld(text))),
            "It must be a list of melds.",
          ),
          v.maxLength(SETS, `A hand has at most ${SETS} melds.`),
        ),
        [],
      ),
    },
    "A seat is an object with discards and melds.",
  ),
  v.transform(({ discards, melds }): Showing => {
    const faceUp = melds.flatMap((meld) => (meld === HIDDEN_KONG || meld.kind === HIDDEN_KONG ? [] : meld));
    return { thrown: discards, melds: faceUp, hiddenKongs: melds.length - faceUp.length };
  }),
);

const TABLE_HINT = `It must be a list of the ${SEATS} seats, from East.`;

export const AdviseSchema = v.object({
  ...HoldingSchema.entries,
  ...WIND_ENTRIES,
  seen: v.optional(TilesSchema, ""),
  wall: v.optional(countSchema(144), 60),
  strength: v.optional(v.picklist(GRADES, "A strength is easy, medium or hard."), "hard"),
  style: v.optional(v.picklist(STYLES, `A style is one of ${STYLES.join(", ")}.`), "balanced"),
  table: v.optional(v.pipe(v.array(ShowingSchema, TABLE_HINT), v.length(SEATS, TABLE_HINT))),
  canKong: FlagSchema,
  discard: v.optional(OneTileSchema),
  canChow: FlagSchema,
});

type Fields = v.InferOutput<typeof AdviseSchema>;
type Question = Omit<Fields, keyof Holding> & Holding;

export function adviseAnswer(fields: Fields): Answer | Refusal {
  const question = { ...fields, ...holdingOf(fields) };
  const situation = positionAsked(question);
  if (isRefusal(situation)) return situation;
  const move = decide(situation, movesOpen(question), question.strength, 0, question.style);
  return { json: moveFields(move), text: () => adviceText(situation, move) };
}

/** The fewest tiles that can be face up. A claimed discard is listed twice, and any tile of a chow may be that one. */
function leastShownOn(table: readonly Showing[]): Tile[] {
  const melds = table.flatMap((seat) => seat.melds.map(meldTiles));
  const [thrown, claimed] = [table.flatMap((seat) => seat.thrown), melds.flatMap((tiles) => [...new Set(tiles)])].map(
    toCounts,
  );
  return [...melds.flat(), ...fromCounts(thrown.map((count, tile) => Math.max(0, count - claimed[tile])))];
}

function positionAsked(question: Question): Situation | Refusal {
  const { hand, melds, seat, round, wall, seen, discard, table } = question;
  // The asker's own melds, the tile on offer and the table are face up, whether or not `seen` remembers to list them.
  const own = [...exposedTiles(melds), ...(discard === undefined ? [] : [discard])];
  const accounts = [seen, own, leastShownOn(table ?? [])].map(toCounts);
  const faceUp = fromCounts(HAND_TILES.map((tile) => Math.max(...accounts.map((counts) => counts[tile]))));
  const known = [...faceUp, ...tilesOf({ hand, melds: melds.filter(({ kind }) => kind === "concealed-kong") })];
  const wrongSize =
    discard === undefined
      ? checkSize(question, HAND_SIZE + 1, "on its own turn")
      : checkSize(question, HAND_SIZE, "when facing a discard");
  const unseen = toCounts(known).map((count) => COPIES - count);
  return (
    wrongSize ??
    checkCopies(known) ?? { ruleset: RULESETS.mcr, seat, round, hand, melds, unseen, wall, offer: discard, table }
  );
}

function movesOpen({ hand, melds, wall, canKong, discard, canChow }: Question): Move[] {
  if (discard !== undefined) return [...(wall > 0 ? meldsWith(toCounts(hand), discard, canChow) : []), PASS];
  const discards = [...new Set(hand)].map((tile): Move => ({ kind: "discard", tile }));
  return [...(canKong && wall > 0 ? ownKongs(toCounts(hand), melds) : []), ...discards];
}

function moveFields(move: Move): { action: string; tile?: string; tiles?: string } {
  if (!("tile" in move)) return { action: move.kind };
  const { kind, tile } = move;
  const isClaim = kind === "chow" || kind === "pung" || kind === "kong";
  return isClaim
    ? { action: kind, tiles: makeTiles(meldTiles({ kind, tile })) }
    : { action: kind, tile: makeTile(tile) };
}

const ACTIONS = {
  discard: "Discard",
  chow: "Chow",
  pung: "Pung",
  kong: "Kong",
  "concealed-kong": "Declare a concealed kong of",
  "added-kong": "Add to your pung of",
};

/** The advice never declares a win, and a person must not take that to mean that there is none. */
function completeNote({ hand, melds, offer }: Situation): string[] {
  const isComplete = divisions(toWords(offer === undefined ? hand : [...hand, offer]), melds.length).length > 0;
  return isComplete ? ['The hand is complete, and "mahjong score" says whether it can win. To play on:'] : [];
}

const percent = (chance: number): string => (chance < 0.005 ? "under 1%" : `${Math.round(100 * chance)}%`);

function adviceText(situation: Situation, move: Move): string {
  const { shanten, helping, ways, thenDiscard, needed, rivals, appraisals } = advise(situation, [move]);
  const action = "tile" in move ? `${ACTIONS[move.kind]} ${moveFields(move).tiles ?? named(move.tile)}` : "Pass";
  const danger = appraisals.at(0)?.danger;
  const unseen = helping.reduce((sum, tile) => sum + tile.unseen, 0);
  return [
    ...completeNote(situation),
    `${action}${thenDiscard === undefined ? "" : `, then discard ${named(thenDiscard)}`}.`,
    `${distanceText(shanten)} ${helpText(shanten)} ${makeTiles(helping.map(({ tile }) => tile))} (${unseen} unseen).`,
    ...rivals.map(
      ({ seat, ready, points, fan }) =>
        `${tileName(windTile(seat))} may be ready (${percent(ready)}), for about ${points} points${fan ? `, with ${fanName(fan)}` : ""}.`,
    ),
    ...(danger ? [`The chance that it deals in is ${percent(danger.chance)}.`] : []),
    ...(ways.length > 0 ? [`Nearest ways to ${needed} points:`] : []),
    ...ways.map(({ score, missing, withoutClaims, selfDrawn, lastOf }) => {
      const terms = [
        withoutClaims && "no more claims",
        selfDrawn && "self-drawn",
        lastOf.length > 0 && `won on ${makeTiles(lastOf)}`,
      ];
      return `  ${[`${fanName(score.fan[0].id)}: ${score.points} points with ${makeTiles(missing)}`, ...terms.filter(Boolean)].join(", ")}`;
    }),
  ].join("\n");
}
