import { computed, untracked } from "@preact/signals";
import { isCommon } from "../../../../core/match/match";
import type { Seat } from "../../../../frame/seat/seat";
import type { Query } from "../../../../platform/searches";
import { drawMove } from "../../rules/moves";
import { type PartialSolution, partialSolutionOf } from "../../rules/partial-solution";
import type { Line } from "../../rules/puzzle";
import type { Linkapix } from "../../rules/rules";

/** While the option is on, draws the obvious short lines as they arise. The first line is always the player's. */
export function fillInShortLines(
  seat: Seat<Linkapix>,
  option: { readonly value: boolean },
  obviousLines: Query<[PartialSolution], Line[]>,
): void {
  const isOn = computed(() => option.value && !seat.isUnaided);
  const fill = async (): Promise<void> => {
    const view = seat.view.value;
    if (!isOn.value || !seat.isToAct.value || view.joined === 0) return;
    const reply = await obviousLines.ask(partialSolutionOf(view));
    if (reply.kind !== "answered" || reply.answer.length === 0) return;
    if (seat.view.value.painted === view.painted) seat.send(drawMove(reply.answer), { auto: true });
  };
  // After an undo or an erasure, the player would only see the same lines come back.
  seat.listen(([first, second]) => {
    if (isCommon(first) && first.kind === "played" && !first.auto && second?.kind === "joined") void fill();
  });
  // Merely opening the puzzle must change nothing.
  let isOpening = true;
  seat.onLeave(isOn.subscribe(() => isOpening || untracked(fill)));
  seat.onLeave(() => obviousLines.cancel());
  isOpening = false;
}
