import { serveSearches } from "../../platform/search-server";
import { review } from "./solver/check";
import { createPuzzle } from "./solver/create";
import { dailyPuzzle } from "./solver/daily";
import { freshPuzzle } from "./solver/fresh";
import { findHint, obviousLines } from "./solver/hint";
import { unenlarged } from "./solver/picture/pixel-art";
import { reducePicture } from "./solver/picture/reduce";
import { previewPuzzle } from "./solver/preview";
import { makeRound } from "./solver/rounds/make-round";
import { appraise, solve } from "./solver/solve";
import { stockPuzzle } from "./solver/stock";
import { decodePicture } from "./ui/maker/decode";

const searches = {
  appraise,
  solve,
  freshPuzzle,
  findHint,
  obviousLines,
  review,
  createPuzzle,
  previewPuzzle,
  dailyPuzzle,
  stockPuzzle,
  makeRound,
  decodePicture,
  reducePicture,
  unenlarged,
};

export type GameSearches = typeof searches;

serveSearches(searches);
