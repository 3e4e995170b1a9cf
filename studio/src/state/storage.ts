import { notify } from "./notices";

const PREFIX = "levelwright:";
/** What the browser would not take. It lasts until the page closes. */
const unsaved = new Map<string, string>();
let warned = false;

export function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Says whether the text will outlive the page. */
export function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    if (!warned) {
      notify("This browser's storage is full or blocked. Play on, but nothing new will be saved.");
    }
    warned = true;
    return false;
  }
}
