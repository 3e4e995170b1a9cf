import { type Game, preset } from "levelwright";
import { useMemo, useState } from "preact/hooks";
import { published } from "../state/content";
import { open } from "../state/generator";
import { place } from "../state/place";
import { read, write } from "../state/storage";

export type Baseline = ReturnType<typeof useBaseline>;

/** The rules that edits are compared with: the built-in ones, an opened file, or a checkpoint. */
export function useBaseline() {
  const { game, seed } = place.value;
  const [rules, setRules] = useState(() => read(`baseline:${game}`) ?? preset(game));
  const generator = useMemo(
    () => open(game, rules, seed).generator ?? open(game, preset(game), seed).generator,
    [rules, seed, published.value],
  );
  const set = (text: string, of: Game = game) => {
    write(`baseline:${of}`, text);
    if (of === game) setRules(text);
  };
  return { generator, builtIn: generator?.rules === preset(game), set };
}
