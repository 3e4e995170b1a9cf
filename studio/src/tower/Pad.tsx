import type { Setup } from "levelwright";
import { ChevronLeft, ChevronRight, ChevronUp, Layers2 } from "lucide-preact";
import type { TargetedPointerEvent } from "preact";
import type { Control, Controls } from "./controls";

type Press = TargetedPointerEvent<HTMLElement>;

/** The whole view: hold a side to steer, and double tap to swap. */
export function TouchArea({ controls }: { controls: Controls }) {
  const steer = (event: Press) =>
    controls.press(event.pointerId, event.clientX < innerWidth / 2 ? "left" : "right");
  return (
    <div
      class="touch-area"
      {...holding(controls, (event) => {
        controls.tap(event);
        steer(event);
      })}
      onPointerMove={(event) => {
        if (controls.isHeld(event.pointerId)) steer(event);
      }}
    />
  );
}

/** Buttons for thumbs, on which quick taps steer without swapping. */
export function Pad(props: { controls: Controls; setup: Setup; disabled: boolean }) {
  const { controls, setup, disabled } = props;
  const button = (control: Control, label: string, Icon: typeof Layers2) => (
    <button
      class={`button ${control}`}
      aria-label={label}
      disabled={disabled}
      {...holding(controls, (event) => controls.press(event.pointerId, control))}
    >
      <Icon />
    </button>
  );
  return (
    <div class="pad">
      {button("left", "Steer left", ChevronLeft)}
      {setup.layers === 2 && button("swap", "Swap layers", Layers2)}
      {setup.jump === "button" && button("jump", "Jump", ChevronUp)}
      {button("right", "Steer right", ChevronRight)}
    </div>
  );
}

function holding(controls: Controls, onPress: (event: Press) => void) {
  const release = (event: Press) => controls.release(event.pointerId);
  return {
    onPointerDown: (event: Press) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      onPress(event);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
