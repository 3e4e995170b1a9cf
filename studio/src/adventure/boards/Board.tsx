import "./boards.css";
import type { Puzzle } from "levelwright";
import { Miniature } from "../Miniature";
import { GradientBoard } from "./Gradient";
import { OddOneOutBoard, WhichOneBoard } from "./Picks";
import type { BoardProps } from "./props";
import { Rush } from "./Rush";
import { SliderBoard } from "./Sliders";

export function Board(props: BoardProps) {
  const { puzzle } = props.attempt.level;
  switch (puzzle.kind) {
    case "mix":
      return <SliderBoard {...props} puzzle={puzzle} />;
    case "match": {
      const board = <SliderBoard {...props} puzzle={puzzle} />;
      if (puzzle.seconds === null) return board;
      return (
        <Rush {...props} seconds={puzzle.seconds}>
          {board}
        </Rush>
      );
    }
    case "odd_one_out":
      return <OddOneOutBoard {...props} puzzle={puzzle} />;
    case "which_one":
      return <WhichOneBoard {...props} puzzle={puzzle} />;
    case "gradient":
      return <GradientBoard {...props} puzzle={puzzle} />;
    case "own":
      return <OwnBoard {...props} puzzle={puzzle} />;
  }
}

/** The studio cannot judge a user's own mode, so it shows the parameters and asks. */
function OwnBoard({ puzzle, view, play }: BoardProps & { puzzle: Puzzle }) {
  const report = (passed: boolean) => () =>
    play({ kind: "report", passed, score: passed ? 100 : 0 });
  return (
    <>
      <Miniature puzzle={puzzle} />
      {!view.outcome && (
        <div class="row">
          <button class="button large" onClick={report(false)}>
            Report a failure
          </button>
          <button class="button large plain" onClick={report(true)}>
            Report a clear
          </button>
        </div>
      )}
    </>
  );
}
