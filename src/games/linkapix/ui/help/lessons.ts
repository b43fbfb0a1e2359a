import { t } from "@lingui/core/macro";
import { sentences } from "../../../../words/formats";
import type { Deduction, Hint } from "../../solver/hint";
import { type Guidance, routeOf } from "./guidance";

interface Lesson {
  /** What to say before each line. The last is kept to the end. */
  tips(): readonly string[];
  /** For how many lines the route is dotted, and for how many its number is ringed. */
  readonly dotted: number;
  readonly ringed: number;
}

const EASY_FIRST: Lesson = { tips: () => [t`Join every number that has only one route.`], dotted: 0, ringed: 0 };

/** By level id. The last two puzzles each come to a point that takes a new deduction. */
const LESSONS: Readonly<Record<string, Lesson>> = {
  "tutorial-01": {
    tips: () => [
      t`Press the ringed number and drag along the dots to its twin.`,
      t`The number says how many cells its line has, both ends included.`,
      t`Twins have the same number and the same colour. The 1s are painted for you.`,
      t`One more line, and the picture appears.`,
    ],
    dotted: 2,
    ringed: 4,
  },
  "tutorial-02": {
    tips: () => [
      t`Lines may bend, to get exactly the right number of cells. Follow the dots.`,
      t`A line never crosses a number or another line. Drag back to shorten it.`,
      t`Now on your own. To erase a line, tap it.`,
    ],
    dotted: 1,
    ringed: 2,
  },
  "tutorial-03": {
    tips: () => [
      t`You never need to guess. Start with a number that has only one route, like the ringed one.`,
      t`Leave a number that could go two ways for later. The ringed one cannot.`,
      t`Each line takes cells from its neighbours, until they too have one route. If you are stuck, press Hint.`,
    ],
    dotted: 0,
    ringed: 2,
  },
  "tutorial-04": EASY_FIRST,
  "tutorial-05": EASY_FIRST,
};

export const isLesson = (id: string): boolean => Object.hasOwn(LESSONS, id);

/** How many numbers of a tutorial puzzle are joined, and what the solver would do next. */
export interface LessonStep {
  readonly joined: number;
  readonly hint: Hint;
}

/** What a tutorial puzzle says at this step. It follows the solver, so the player may go in any order. */
export function lessonGuidance(
  id: string,
  { joined, hint }: LessonStep,
  why: (deduction: Deduction) => Guidance,
): Guidance | undefined {
  if (!("line" in hint)) return undefined;
  const { line } = hint;
  if (hint.kind === "wrong") {
    const text = t`The crossed line leaves no way to finish. Tap it to erase it.`;
    return { text, tone: "bad", highlights: { cross: line } };
  }
  if (hint.kind !== "one-route") {
    const reason = why(hint);
    const text =
      hint.kind === "reserved"
        ? sentences(t`Every number now has a choice.`, reason.text, t`Pencil can note such cells.`)
        : sentences(t`Every number now has a choice, so look one step ahead.`, reason.text);
    return { ...reason, text };
  }

  const { tips, dotted, ringed } = LESSONS[id];
  const [drawn, texts] = [joined / 2, tips()];
  const highlights = drawn < dotted ? routeOf(line) : drawn < ringed ? { ring: [line[0]] } : {};
  return { text: texts[Math.min(drawn, texts.length - 1)], highlights };
}
