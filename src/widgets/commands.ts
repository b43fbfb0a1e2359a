import type { LucideIcon } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { PadButton } from "../platform/gamepad";
import { go, type Path } from "../platform/route";
import type { Action } from "./buttons";
import { isClaimed, useDocumentEvent } from "./hooks";
import { type KeyPress, keyOf, letterUnder, namesOf } from "./keys";
import { hideToast } from "./messages";

/** One thing that a player can ask of a screen. Its toolbar, menu, Help and keys all read one table of these. */
export interface Command {
  readonly id: string;
  /** On its button, and beside its keys in Help. */
  readonly label: string;
  /** Where it gets a button. Without a place it works the board, by its keys alone. */
  readonly place?: "toolbar" | "menu";
  readonly icon?: LucideIcon;
  /** By the names in keys.ts. Of two commands on one key, the first that applies is run. */
  readonly keys?: readonly string[];
  /** How Help names the keys, where a list of them would not do: "1 to 9". */
  readonly keysLabel?: string;
  /** A gamepad's own button for it. The direction pad, A and B need none: they stand for the arrows, Enter and Escape. */
  readonly pad?: PadButton;
  /** Whether a key that is held down goes on working. */
  readonly repeats?: boolean;
  /** Whether it applies now. Signals that it reads are followed. */
  when?(): boolean;
  /** Given only for a button that stays on or off. */
  readonly pressed?: boolean;
  /** The screen that it leads to, after `run`. */
  readonly to?: Path;
  /** Gets the key's name, or an empty one from a button. */
  run?(key: string): void;
}

export const applies = (command: Command): boolean => command.when?.() ?? true;

/** A command as a button takes it. */
export const actionOf = (command: Command): Action => ({
  to: command.to,
  pressed: command.pressed,
  disabled: !applies(command),
  onPress: () => perform(command, ""),
});

export function commandOn(commands: readonly Command[], key: string): Command | undefined {
  const bound = namesOf(key).map((name) => commands.filter(({ keys }) => keys?.includes(name)));
  // Ctrl+Shift+Z must not undo just because there is nothing to redo.
  return bound.find(({ length }) => length > 0)?.find(applies);
}

/** A sign that the screen has no use for goes by its place on the keyboard. */
export function keyAmong(commands: readonly Command[], press: KeyPress): string {
  const typed = keyOf(press);
  return commands.some(({ keys }) => keys?.includes(typed)) ? typed : (letterUnder(press) ?? typed);
}

/** The keys that a focused control uses itself, by its selector. */
const CONTROL_KEYS: Readonly<Record<string, RegExp>> = {
  "a, button, input, summary": /^(Enter| )$/,
  'input:is([type=range], [type=radio], [type=number]), [tabindex="0"]:not([role=application])':
    /^(Arrow|Home|End|Page)/,
};

const belongsToControl = ({ key, target }: KeyboardEvent): boolean =>
  Object.entries(CONTROL_KEYS).some(([selector, keys]) => keys.test(key) && (target as Element).matches(selector));

export const boardOnScreen = (): HTMLElement | null => document.querySelector("[role=application]:not([inert] *)");

export function perform(command: Command, key: string): void {
  // A toast about the last thing might cover what this one shows.
  if (!command.repeats) hideToast();
  command.run?.(key);
}

export function runCommand(command: Command, key: string, isRepeat: boolean): void {
  if (isRepeat && !command.repeats) return;
  // Or the Enter that follows would press whichever button has the focus.
  if (!command.place) boardOnScreen()?.focus({ preventScroll: true });
  perform(command, key);
  if (command.to) go(command.to);
}

let onScreen: readonly Command[] = [];

/** The table of the screen that is showing, for a gamepad. */
export const commandsOnScreen = (): readonly Command[] => onScreen;

/** Runs a screen's commands by their keys, wherever on it the focus is. */
export function useCommands(commands: readonly Command[]): void {
  useLayoutEffect(() => {
    onScreen = commands;
    return () => {
      if (onScreen === commands) onScreen = [];
    };
  });
  useDocumentEvent("keydown", (event) => {
    if (event.defaultPrevented || isClaimed(event) || belongsToControl(event)) return;
    const key = keyAmong(commands, event);
    const command = commandOn(commands, key);
    if (!command) return;
    event.preventDefault();
    runCommand(command, key, event.repeat);
  });
}
