import { signal } from "@preact/signals";
import { type Adventure, type Attempt, preset, Save, type Vision, VISIONS } from "levelwright";
import { dismiss, messageOf, notices, notify } from "../state/notices";
import { read, write } from "../state/storage";
import { download } from "../ui/download";

/** The vision that sliders are scored for. */
export const vision = signal<Vision>(VISIONS.find((it) => it === read("vision")) ?? "normal");

/** Play goes on in these while a stored save cannot be read, and that one is left untouched. */
const standIns = new Map<string, Save>();

export function chooseVision(chosen: Vision) {
  vision.value = chosen;
  write("vision", chosen);
}

/** Each seed is a journey of its own. It is read afresh, because another tab may have played. */
export function loadSave(adventure: Adventure): Save {
  const key = keyOf(adventure);
  const stored = read(key);
  try {
    return standIns.get(key) ?? (stored === null ? new Save() : Save.parse(stored));
  } catch (error) {
    const standIn = new Save();
    standIns.set(key, standIn);
    queueMicrotask(() => offerRescue(key, stored ?? "", standIn, error));
    return standIn;
  }
}

/** Pays for an attempt that has ended, and stores the result. */
export function settle(adventure: Adventure, attempt: Attempt) {
  const [save, key] = [loadSave(adventure), keyOf(adventure)];
  const reward = save.settle(attempt);
  if (!standIns.has(key)) write(key, save.serialise());
  return reward;
}

/** Edited rules have a save apart, or a link could fill a player's own with its levels and coins. */
function keyOf({ seed, rules }: Adventure): string {
  return rules === preset("adventure") ? `save:${seed}` : `save:${seed}:edited`;
}

function offerRescue(key: string, stored: string, standIn: Save, error: unknown) {
  const text = `Your save is untouched, and new progress is not being saved, because ${messageOf(error)}.`;
  const setAside = () => {
    if (!write(`${key}:damaged:${Date.now()}`, stored)) return;
    write(key, standIn.serialise());
    standIns.delete(key);
    notices
      .peek()
      .filter((notice) => notice.text === text)
      .forEach(dismiss);
  };
  notify(text, {
    actions: {
      "Download it": () => download("levelwright-save.json", [stored]),
      "Set it aside and save again": setAside,
    },
  });
}
