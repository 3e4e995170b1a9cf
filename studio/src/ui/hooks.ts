import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** After a stall or a hidden tab, play goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Calls back before each frame, with the milliseconds since the last. */
export function useFrames(onFrame: (milliseconds: number) => void) {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useLayoutEffect(() => {
    let before: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current(Math.min(now - (before ?? now), LONGEST_FRAME_MS));
      before = now;
    });
    return () => cancelAnimationFrame(request);
  }, []);
}

/** Listens on the window while the component is shown. */
export function useWindowEvent<Name extends keyof WindowEventMap | "visibilitychange">(
  name: Name,
  listener: (event: Name extends keyof WindowEventMap ? WindowEventMap[Name] : Event) => void,
) {
  const latest = useRef(listener as EventListener);
  latest.current = listener as EventListener;
  useLayoutEffect(() => {
    const forward = (event: Event) => latest.current(event);
    addEventListener(name, forward);
    return () => removeEventListener(name, forward);
  }, [name]);
}

export function useNarrow(): boolean {
  const measure = () => matchMedia("(width < 900px)").matches;
  const [narrow, setNarrow] = useState(measure);
  useWindowEvent("resize", () => setNarrow(measure()));
  return narrow;
}

/** A ref for the element that takes the focus when it appears. */
export function useFocus<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus({ preventScroll: true }), []);
  return target;
}
