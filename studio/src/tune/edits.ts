import { preset } from "levelwright";
import { keepDraft } from "../state/drafts";
import { MAX_RULES_BYTES } from "../state/link";
import { notify } from "../state/notices";
import { amend, go, place } from "../state/place";

/** A change to the rules in hand. */
export function editRules(text: string) {
  const { game, rules: before } = place.peek();
  const rules = text === preset(game) ? null : text;
  keepDraft(game, rules, before);
  amend({ rules });
}

/** Other rules altogether. Those in hand stay among the drafts, and the back button returns. */
export function switchRules(rules: string | null, game = place.peek().game) {
  keepDraft(game, rules, null);
  go({ game, screen: "tune", rules });
}

export function fits(bytes: number): boolean {
  if (bytes > MAX_RULES_BYTES) notify("Rules can be at most 1 MiB, so nothing was changed.");
  return bytes <= MAX_RULES_BYTES;
}
