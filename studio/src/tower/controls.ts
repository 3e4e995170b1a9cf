import type { Input } from "levelwright";

export type Control = "left" | "right" | "jump" | "swap";

/** By position, so that they are the same on every keyboard layout. */
export const KEYS: Record<string, Control | undefined> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
  Space: "swap",
  ArrowDown: "swap",
  KeyS: "swap",
};

type Tap = Pick<PointerEvent, "x" | "y" | "timeStamp">;

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 60;

/** Turns keys and fingers into one input for each tick. */
export class Controls {
  /** By key or pointer, oldest first. */
  readonly #held = new Map<string | number, Control>();
  /** Since the last tick, so that a press shorter than a tick still counts. */
  #pressed: Control[] = [];
  #lastTap: Tap | undefined;

  press(source: string | number, control: Control) {
    if (this.#held.get(source) === control) return;
    this.#held.delete(source);
    this.#held.set(source, control);
    this.#pressed.push(control);
  }

  release(source: string | number) {
    this.#held.delete(source);
  }

  isHeld(source: string | number): boolean {
    return this.#held.has(source);
  }

  /** Swaps if this is the second of two quick taps in one place. */
  tap({ x, y, timeStamp }: Tap) {
    const last = this.#lastTap;
    const double =
      last !== undefined &&
      timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    if (double) this.#pressed.push("swap");
    this.#lastTap = double ? undefined : { x, y, timeStamp };
  }

  clear() {
    this.#held.clear();
    this.#pressed = [];
  }

  /** The direction that was pressed last wins. */
  take(): Input {
    const active = [...this.#pressed, ...this.#held.values()];
    const steer = active.findLast((it) => it === "left" || it === "right") ?? "none";
    const swap = this.#pressed.includes("swap");
    this.#pressed = [];
    return { steer, jump: active.includes("jump"), swap };
  }
}
