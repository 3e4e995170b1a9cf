import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import type { LevelwrightError } from "levelwright";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fits } from "./edits";

interface Props {
  text: string;
  error: LevelwrightError | undefined;
  onEdit: (text: string) => void;
}

const fromOutside = Annotation.define<true>();

const LOOK = [
  EditorView.theme(
    {
      "&": { height: "100%", fontSize: "12px" },
      "&.cm-focused": { outline: "none" },
      ".cm-scroller": {
        fontFamily: "var(--mono)",
        fontWeight: 400,
        lineHeight: 1.65,
        fontVariantLigatures: "none",
      },
      ".cm-gutters": { background: "var(--page)", color: "#8c8c8c" },
      ".cm-gutter-lint": { width: "1.2em" },
      ".cm-line": { paddingLeft: "calc(4px + 4ch)", textIndent: "-4ch" },
      ".cm-activeLine": { background: "#ffffff0a" },
      ".cm-lintRange-error": { backgroundColor: "#ff5a4526" },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "#999" },
      { tag: tags.propertyName, color: "#d9d0ff" },
      { tag: tags.string, color: "#9be58a" },
      { tag: tags.number, color: "#ffc93c" },
      { tag: tags.atom, color: "#6fd8f2", fontWeight: 700 },
    ]),
  ),
];

export function Editor({ text, error, onEdit }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  useLayoutEffect(() => {
    const extensions = [
      minimalSetup,
      lineNumbers(),
      lintGutter(),
      EditorView.lineWrapping,
      highlightActiveLine(),
      StreamLanguage.define(toml),
      LOOK,
      EditorView.contentAttributes.of({ "aria-label": "Rules", tabindex: "0" }),
      EditorState.changeFilter.of(
        ({ docChanged, newDoc }) => !docChanged || fits(new Blob([newDoc.toString()]).size),
      ),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((it) => it.annotation(fromOutside)))
          onEdit(state.doc.toString());
      }),
    ];
    const view = new EditorView({ parent: host.current ?? undefined, doc: text, extensions });
    editor.current = view;
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const shown = view.state.doc.toString();
    if (shown !== text) {
      const changes = difference(shown, text);
      // A slider's change is brought into view, which teaches where its key is.
      const small = changes.insert.length < 20 && changes.to - changes.from < 20;
      view.dispatch({
        changes,
        annotations: fromOutside.of(true),
        selection: small ? { anchor: changes.from } : undefined,
      });
      if (small)
        view.scrollDOM.scrollTop =
          view.lineBlockAt(changes.from).top - view.scrollDOM.clientHeight / 2;
    }
    view.dispatch(setDiagnostics(view.state, error ? [diagnostic(view.state.doc, error)] : []));
  }, [text, error]);
  return <div ref={host} class="editor" />;
}

/** The one stretch that differs, so that the cursor and the undo history stay useful. */
function difference(old: string, next: string) {
  const shorter = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

function diagnostic(doc: Text, { line = 1, message }: LevelwrightError): Diagnostic {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from, to, message, severity: "error" };
}
