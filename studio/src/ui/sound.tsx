import { signal } from "@preact/signals";
import { Volume2, VolumeX } from "lucide-preact";
import { read, write } from "../state/storage";

/** Each note is its pitch at the start and at the end, in hertz, and its length in seconds. */
const TUNES = {
  bounce: [[260, 520, 0.11]],
  swap: [[760, 380, 0.08]],
  cheese: [
    [988, 988, 0.06],
    [1319, 1319, 0.16],
  ],
  win: [
    [523, 523, 0.09],
    [659, 659, 0.09],
    [784, 784, 0.09],
    [1047, 1047, 0.28],
  ],
  lose: [
    [392, 330, 0.15],
    [294, 147, 0.4],
  ],
} as const;

const muted = signal(read("muted") === "true");
let audio: AudioContext | undefined;

export function sound(name: keyof typeof TUNES) {
  if (muted.peek() || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  let at = audio.currentTime;
  for (const [from, to, seconds] of TUNES[name]) {
    const [voice, volume] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
    voice.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    volume.gain.setValueAtTime(0.09, at).exponentialRampToValueAtTime(0.002, at + seconds * 1.5);
    voice.connect(volume).connect(audio.destination);
    voice.start(at);
    voice.stop(at + seconds * 1.5);
    at += seconds;
  }
}

export function SoundButton() {
  const toggle = () => write("muted", String((muted.value = !muted.value)));
  return (
    <button class="button quiet" aria-label="Sound" aria-pressed={!muted.value} onClick={toggle}>
      {muted.value ? <VolumeX /> : <Volume2 />}
    </button>
  );
}
