import { type Game, preset } from "levelwright";
import { Download, FolderOpen, RotateCcw } from "lucide-preact";
import { useRef } from "preact/hooks";
import { draftsOf } from "../state/drafts";
import { rulesText } from "../state/generator";
import { notify } from "../state/notices";
import { place } from "../state/place";
import { download } from "../ui/download";
import { fits, switchRules } from "./edits";

export function Files({ onOpen }: { onOpen: (rules: string, game: Game) => void }) {
  const { game, rules } = place.value;
  const picker = useRef<HTMLInputElement>(null);
  const others = draftsOf(game).filter((draft) => draft.rules !== null && draft.rules !== rules);
  const open = async (file: File | undefined) => {
    if (!file || !fits(file.size)) return;
    try {
      const decoded = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      const text = decoded.replaceAll("\r\n", "\n");
      const of = gameOf(text) ?? game;
      onOpen(text, of);
      switchRules(text, of);
    } catch {
      notify(`${file.name} could not be read as text. Save it as UTF-8, and open it again.`);
    }
  };
  const reset = () => {
    onOpen(preset(game), game);
    switchRules(null);
  };
  return (
    <div class="files">
      <h2>{game}.toml</h2>
      <button class="button quiet small" onClick={() => picker.current?.click()}>
        <FolderOpen /> Open
      </button>
      <button
        class="button quiet small"
        aria-label="Download rules"
        onClick={() => download(`${game}.toml`, [rulesText.value])}
      >
        <Download /> Download
      </button>
      <button class="button quiet small" disabled={rules === null} onClick={reset}>
        <RotateCcw /> Reset
      </button>
      <input
        ref={picker}
        type="file"
        accept=".toml,.txt"
        hidden
        onChange={({ currentTarget }) => {
          void open(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {others.length > 0 && (
        <select
          aria-label="Your other edits"
          value=""
          onChange={(event) =>
            switchRules(others[Number(event.currentTarget.value)]?.rules ?? null)
          }
        >
          <option value="" disabled>
            Your other edits are kept ({others.length})
          </option>
          {others.map(({ at }, index) => (
            <option key={at} value={index}>
              Edited {new Date(at).toLocaleString()}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** It reads the one key, because rules with a mistake still belong in their own game's editor. */
function gameOf(rules: string): Game | undefined {
  const name = /^[ \t]*game[ \t]*=[ \t]*["'](tower|adventure)["']/im.exec(rules)?.[1];
  return name?.toLowerCase() as Game | undefined;
}
