import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { Clapperboard, Flag, ImageDown, Pointer } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { showClock } from "../../../frame/lead-card";
import { shownTitle } from "../../../frame/levels/names";
import { PuzzleFrame } from "../../../frame/levels/puzzle-frame";
import { giveCues } from "../../../frame/play/cues";
import { FirstRule, useIsNewcomer } from "../../../frame/play/first-rule";
import type { Seat } from "../../../frame/seat/seat";
import { summariesOf } from "../../../frame/summaries";
import { Button } from "../../../widgets/buttons";
import type { Command } from "../../../widgets/commands";
import { Callout } from "../../../widgets/marks";
import { say } from "../../../widgets/messages";
import { commaList, durationText, gradeName, sizeText } from "../../../words/formats";
import { game, progressOf } from "../rules/game";
import type { Linkapix } from "../rules/rules";
import { CheckpointSheet } from "./checkpoint-sheet";
import { Checkpoints } from "./checkpoints";
import { commandsOf } from "./commands";
import { cuePuzzle } from "./cues";
import { drawnText } from "./describe";
import { framePuzzle, PLAYABLE_CELL, puzzleViewport } from "./framing";
import { useAppraisal } from "./help/appraisal";
import { Coach } from "./help/coach";
import { fillInShortLines } from "./help/fill-in";
import { GuidanceCard } from "./help/guidance-card";
import { isLesson } from "./help/lessons";
import { KeepsakeSheet } from "./keepsake/keepsake-sheet";
import { library } from "./library";
import { gameName } from "./names";
import { Navigator } from "./navigator";
import { fillIn, Options } from "./options";
import { Pen } from "./pen";
import { PuzzleBoard } from "./puzzle-board";
import { searches } from "./searches";

/** The tips show until the player has solved this many puzzles. */
const NOVICE_SOLVES = 3;

/** Everything here lasts as long as the seat does. */
function sitDown(seat: Seat<Linkapix>, id: string): { pen: Pen; coach: Coach; checkpoints: Checkpoints; par: string } {
  const pen = new Pen(seat, puzzleViewport(seat.setup), (cue) => giveCues([cue]));
  framePuzzle(seat, pen.cursor);
  cuePuzzle(seat, id);
  if (!isLesson(id)) fillInShortLines(seat, fillIn, searches.query("obviousLines"));
  return {
    pen,
    coach: new Coach(pen, id),
    checkpoints: new Checkpoints(seat),
    par: durationText(game.parMs?.(seat.setup) ?? 0),
  };
}

export function Play({ seat, id }: { seat: Seat<Linkapix>; id: string }): JSX.Element {
  const { pen, coach, checkpoints, par } = useMemo(() => sitDown(seat, id), [seat]);
  const [{ viewport }, puzzle] = [pen, seat.setup];
  const isLarge = useComputed(
    () => viewport.isMeasured.value && viewport.fitted.value.cell < PLAYABLE_CELL * 0.8,
  ).value;
  const { grade, flaw } = useAppraisal(puzzle, !library.isOwn(id));
  const isNewcomer = useIsNewcomer(game.id, seat);
  const [flawSeen, setFlawSeen] = useState(false);
  useEffect(() => flaw && say(flaw.text), [flaw?.text]);

  const [sheet, setSheet] = useState<"checkpoints" | "time-lapse" | "picture">();
  const close = (): void => setSheet(undefined);
  const isSolved = seat.outcome.value !== undefined;
  const openCheckpoints: Command = {
    id: "checkpoints",
    label: t`Checkpoints`,
    icon: Flag,
    place: "menu",
    keys: ["k"],
    when: () => seat.isToAct.value,
    run: () => setSheet("checkpoints"),
  };
  const keepsakes = !isLesson(id) && (
    <span class="keepsakes">
      <Button look="text" icon={Clapperboard} onPress={() => setSheet("time-lapse")}>{t`Time-lapse`}</Button>
      <Button look="text" icon={ImageDown} onPress={() => setSheet("picture")}>{t`Save picture`}</Button>
    </span>
  );

  const panel = (): JSX.Element => {
    const guidance = coach.guidance.value;
    if (guidance) return <GuidanceCard guidance={guidance} onClose={coach.asked.value && (() => coach.close())} />;
    if (flaw && !flawSeen) {
      return <GuidanceCard guidance={{ text: flaw.text, tone: "bad" }} onClose={() => setFlawSeen(true)} />;
    }
    if (isLarge) return <Navigator pen={pen} />;
    if (isNewcomer) {
      const rule = t`Drag from a number to its twin. The line must be that many cells long.`;
      return <FirstRule rule={rule} tutorial={[game.id, "tutorial-01"]} />;
    }
    return <Tip seat={seat} />;
  };

  return (
    <>
      <PuzzleFrame
        class={isLesson(id) ? "linkapix lesson" : "linkapix"}
        {...{ game, library, seat }}
        subtitle={commaList(
          sizeText(puzzle),
          grade && gradeName(grade),
          flaw?.tag,
          showClock.value && !isLesson(id) && t`par ${par}`,
        )}
        standing={drawnText(seat.view.value)}
        progress={progressOf(seat.view.value)}
        commands={[...commandsOf(pen, coach), openCheckpoints]}
        options={<Options />}
        help={<HowToPlay />}
        solved={{ title: puzzle.title && shownTitle(id, puzzle.title), note: keepsakes }}
        panel={panel()}
      >
        <PuzzleBoard pen={pen} highlights={coach.highlights} />
      </PuzzleFrame>
      {sheet === "checkpoints" && !isSolved && <CheckpointSheet {...{ seat, checkpoints }} onClose={close} />}
      {sheet && sheet !== "checkpoints" && isSolved && (
        <KeepsakeSheet {...{ seat, id }} plays={sheet === "time-lapse"} onClose={close} />
      )}
    </>
  );
}

function Tip({ seat }: { seat: Seat<Linkapix> }): JSX.Element | null {
  const solves = useMemo(() => summariesOf(game.id).filter(({ result }) => result).length, [seat]);
  if (solves >= NOVICE_SOLVES) return null;
  return (
    <Callout icon={Pointer}>
      {seat.view.value.joined === 0
        ? t`Drag from a number to its twin. The line must be that many cells long.`
        : t`Lines may bend, but never cross. Tap a line to erase it.`}
    </Callout>
  );
}

function HowToPlay(): JSX.Element {
  const name = gameName();
  return (
    <>
      <p>{t`Join two equal numbers of one colour with a line of exactly that many cells, both ends included. When every number is joined, a picture appears.`}</p>
      <p>{t`Lines run across and down, and may bend. They never share a cell or pass through another number. The 1s are painted from the start, and some cells stay blank.`}</p>
      <p>{t`Where two colours look alike, a letter beside the number tells them apart.`}</p>
      <p>{t`Drag from a number to draw, and drag back to shorten. Tap a line to erase it. If only one route joins two numbers, tapping both draws it.`}</p>
      <p>{t`On a large puzzle, pinch or scroll to zoom, and swipe to move about. A swipe that starts on a number moves the grid once it leaves the line behind.`}</p>
      <p>{t`${name} is also called the Philippine crossword, or Paint by Pairs.`}</p>
      <p>{t`Hint says where to look, then why, then shows the line. Check crosses out wrong lines. Both count as help.`}</p>
      <p>{t`To try a guess, first save a checkpoint from the menu. You can return to it at any time, and it costs no star.`}</p>
      <p>{t`With Pencil on, an unfinished line stays as a note. Drag its loose end to go on with it, or tap it to erase it.`}</p>
    </>
  );
}
