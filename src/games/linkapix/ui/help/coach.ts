import { plural, t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import type { Viewport } from "../../../../board/viewport";
import { at, type Cell, distance } from "../../../../core/grid";
import type { Seat } from "../../../../frame/seat/seat";
import type { Reply } from "../../../../platform/searches";
import { playSound } from "../../../../platform/sound";
import { say } from "../../../../widgets/messages";
import { eraseMove } from "../../rules/moves";
import { type PartialSolution, partialSolutionOf } from "../../rules/partial-solution";
import type { Line } from "../../rules/puzzle";
import type { AnyLinkapix, View } from "../../rules/rules";
import type { Review } from "../../solver/check";
import type { Deduction, Hint } from "../../solver/hint";
import { bringIntoView } from "../framing";
import type { Pen } from "../pen";
import { searches } from "../searches";
import { noSolutionSentence } from "./appraisal";
import { type Guidance, type Offer, routeOf, spokenFormOf } from "./guidance";
import { isLesson, type LessonStep, lessonGuidance } from "./lessons";
import { reasonCards } from "./reasons";

/** An answer that comes sooner than this needs no "Thinking…". */
const PATIENCE_MS = 300;

const helplessSentence = (cause: "no-solution" | "past-budget"): string =>
  cause === "no-solution"
    ? noSolutionSentence()
    : t`This puzzle is too open for the solver to work out, so it cannot help here.`;

/** Guidance is worded when it is shown, so that it follows a change of language. */
type Wording = () => Guidance;

/** Gives hints and checks, and takes them away when the position that they were about has gone. */
export class Coach {
  /** What the player has asked for. */
  readonly asked = computed(() => this.wording.value?.());
  /** That, or else what a tutorial puzzle has to say. */
  readonly guidance = computed(() => this.asked.value ?? this.lesson.value);

  readonly highlights = computed(() => this.guidance.value?.highlights);

  private readonly wording = signal<Wording | undefined>(undefined);
  private readonly seat: Seat<AnyLinkapix>;
  private readonly viewport: Viewport;
  /** The last one stays until the next is known, so that the card does not flicker. */
  private readonly lessonStep = signal<LessonStep | undefined>(undefined);
  private readonly lesson = computed(() =>
    this.lessonStep.value && !this.seat.outcome.value
      ? lessonGuidance(this.levelId, this.lessonStep.value, (deduction) => this.why(deduction))
      : undefined,
  );
  private readonly lessonHints = searches.query("findHint");
  private readonly hints = searches.query("findHint");
  private readonly reviews = searches.query("review");
  /** What Hint does next, while a hint is open. */
  private nextStep?: () => void;
  /** The lines that Check has crossed out. */
  private crossed: readonly Line[] = [];

  constructor(
    private readonly pen: Pen,
    private readonly levelId: string,
  ) {
    ({ seat: this.seat, viewport: this.viewport } = pen);
    const { seat } = this;
    seat.onLeave(() => this.close());
    seat.onLeave(() => this.lessonHints.cancel());
    seat.onLeave(computed(() => seat.view.value.painted).subscribe((painted) => this.follow(painted)));
  }

  /** Each press goes a step further: where to look, why, the line, and then drawing it. */
  hint(): void {
    if (this.nextStep) this.nextStep();
    else {
      void this.ask(
        (partial) => this.hints.ask(partial, this.workingCell()),
        (hint) => this.showHint(hint),
      );
    }
  }

  check(): void {
    void this.ask(
      (partial) => this.reviews.ask(partial),
      (review) => this.showReview(review),
    );
  }

  close(): void {
    this.hints.cancel();
    this.reviews.cancel();
    this.nextStep = undefined;
    this.wording.value = undefined;
    this.crossed = [];
  }

  private follow(painted: View["painted"]): void {
    // The other crosses stay while the player erases wrong lines one by one.
    const left = this.crossed.filter((line) => String(at(painted, line[0])) === String(line));
    this.close();
    if (left.length > 0 && !this.seat.outcome.value) this.wording.value = this.crossOut(left);
    if (isLesson(this.levelId)) void this.teach(this.seat.view.value);
  }

  private async teach(view: View): Promise<void> {
    if (this.seat.outcome.value) return this.lessonHints.cancel();
    const reply = await this.lessonHints.ask(partialSolutionOf(view), [0, 0]);
    if (reply.kind === "cancelled") return;
    this.lessonStep.value = reply.kind === "answered" ? { joined: view.joined, hint: reply.answer } : undefined;
    if (this.lesson.value && !this.asked.value) say(spokenFormOf(this.lesson.value));
  }

  private async ask<Answer>(
    search: (partial: PartialSolution) => Promise<Reply<Answer>>,
    show: (answer: Answer) => void,
  ): Promise<void> {
    this.close();
    const timer = setTimeout(() => {
      this.wording.value = () => ({ text: t`Thinking…` });
    }, PATIENCE_MS);
    const reply = await search(partialSolutionOf(this.seat.view.peek()));
    clearTimeout(timer);
    if (reply.kind === "answered") show(reply.answer);
    if (reply.kind === "failed")
      this.show(() => ({ text: t`Help could not be loaded. Check your connection and try again.`, tone: "bad" }));
  }

  /** Where the player last did something, if that is still in view, or else the middle of the view. */
  private workingCell(): Cell {
    const { pen, viewport } = this;
    const { width, height } = viewport.area.value;
    const cell = pen.selected.value ?? pen.lastCell;
    const point = cell && viewport.centreOf(cell);
    const isInView = point && point.x >= 0 && point.y >= 0 && point.x <= width && point.y <= height;
    return cell && isInView ? cell : viewport.cellAt({ x: width / 2, y: height / 2 });
  }

  private showHint(hint: Hint): void {
    if ("line" in hint) {
      this.seat.request("help");
      playSound("hint");
    }
    this.show(() => this.firstStep(hint));
  }

  private firstStep(hint: Hint): Guidance {
    if (!("line" in hint)) return { text: helplessSentence(hint.kind), tone: "bad" };
    const { line } = hint;
    if (hint.kind === "wrong") {
      const { count } = hint;
      const crossed: Wording = () => ({
        ...this.removal([line]),
        text: t`With the crossed line in place, the puzzle cannot be finished.`,
      });
      const text = plural(count, { one: "One of your lines is wrong.", other: "# of your lines are wrong." });
      return { text, tone: "bad", actions: [this.leadingTo(crossed, t`Show me`)] };
    }
    const { length } = line;
    const actions = [this.leadingTo(() => this.why(hint), t`Why?`)];
    return { text: t`Look at the ringed ${length}.`, highlights: { ring: [line[0]] }, actions };
  }

  /** One card of a deduction's reasons. Each leads to the next, and any of them to the line itself. */
  private why(deduction: Deduction, place = 0): Guidance {
    const cards = reasonCards(this.seat.setup, deduction);
    const showLine = this.leadingTo(() => this.lineStep(deduction.line), t`Show me`);
    const next = this.leadingTo(() => this.why(deduction, place + 1), t`Next`);
    return { ...cards[place], actions: place + 1 < cards.length ? [next, showLine] : [showLine] };
  }

  private leadingTo(next: Wording, label: string): Offer {
    return { label, onPress: () => this.show(next) };
  }

  private lineStep(line: Line): Guidance {
    const { length } = line;
    const actions = [{ label: t`Draw it`, onPress: () => this.pen.draw(line) }];
    return { text: t`The line of the ${length} follows the dots.`, highlights: routeOf(line), actions };
  }

  private showReview(review: Review): void {
    if (review.kind !== "reviewed") {
      this.show(() => ({ text: helplessSentence(review.kind), tone: "bad" }));
      return;
    }
    const near = this.workingCell();
    const wrong = review.wrong.toSorted((a, b) => distance(a[0], near) - distance(b[0], near));
    const wording: Wording =
      wrong.length > 0 ? this.crossOut(wrong) : () => ({ text: t`No mistakes so far.`, tone: "good" });
    if (this.seat.view.peek().joined > 0) this.seat.request("help");
    playSound(wrong.length > 0 ? "refuse" : "hint");
    this.present(wording, wrong[0] ?? []);
  }

  private crossOut(lines: readonly Line[]): Wording {
    this.crossed = lines;
    return () => this.removal(lines);
  }

  private removal(lines: readonly Line[]): Guidance {
    const count = lines.length;
    const label = plural(count, { one: "Remove it", other: "Remove them" });
    return {
      text: plural(count, { one: "The crossed line is wrong.", other: "The # crossed lines are wrong." }),
      tone: "bad",
      highlights: { cross: lines.flat() },
      actions: [{ label, onPress: () => this.seat.send(eraseMove(lines)) }],
    };
  }

  private show(wording: Wording): void {
    const { actions, highlights = {} } = wording();
    this.nextStep = actions?.[0].onPress;
    this.present(wording, Object.values(highlights).flat());
  }

  private present(wording: Wording, inView: readonly Cell[]): void {
    const guidance = wording();
    const [pointedAt] = guidance.highlights?.ring ?? guidance.highlights?.frame ?? guidance.highlights?.cross ?? [];
    if (pointedAt && !this.pen.draft.value) this.pen.cursor.cell.value = pointedAt;
    this.wording.value = wording;
    say(spokenFormOf(guidance));
    bringIntoView(this.viewport, inView);
  }
}
