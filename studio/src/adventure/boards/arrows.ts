import type { TargetedKeyboardEvent } from "preact";

/** Lets the arrow keys move the focus over a grid of buttons. */
export function arrows(columns: number) {
  const steps: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  return (event: TargetedKeyboardEvent<HTMLElement>) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
  };
}
