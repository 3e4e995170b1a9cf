import type { Action, Attempt, AttemptView } from "levelwright";

export interface BoardProps {
  attempt: Attempt;
  view: AttemptView;
  play: (action: Action) => void;
}
