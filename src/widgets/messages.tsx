import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For this long a toast ignores presses, so that a quick hand does not wipe it unseen. */
const GLANCE_MS = 500;

const spoken = signal("");
const toast = signal<{ text: string } | undefined>(undefined);

/** Puts a sentence on the status line, which screen readers speak. */
export function say(text: string): void {
  // An unchanged line would not be spoken again.
  spoken.value = text === spoken.peek() ? `${text}\u00a0` : text;
}

/** Shows a sentence for as long as it takes to read or until the player goes on, and speaks it. */
export function notify(text: string): void {
  toast.value = { text };
  say(text);
}

export function hideToast(): void {
  toast.value = undefined;
}

export function Messages(): JSX.Element {
  const shown = toast.value;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!shown) return undefined;
    // As a popover it shows above an open sheet.
    element.current?.togglePopover?.(false);
    element.current?.togglePopover?.(true);
    const timers = [
      setTimeout(hideToast, 1800 + 55 * shown.text.length),
      setTimeout(() => document.addEventListener("pointerdown", hideToast, true), GLANCE_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      document.removeEventListener("pointerdown", hideToast, true);
    };
  }, [shown]);

  return (
    <>
      <p role="status" class="visually-hidden">
        {spoken}
      </p>
      {shown && <div ref={element} class="toast" popover="manual" aria-hidden="true" data-text={shown.text} />}
    </>
  );
}
