import { type AST, parseTOML } from "toml-eslint-parser";

/** A number in the rules, and where its digits are. */
export interface Written {
  value: number;
  range: [start: number, end: number];
}

/** Every number outside lists, by its dotted key, or `undefined` if the text is not TOML. */
export function numbersIn(text: string): Map<string, Written> | undefined {
  const found = new Map<string, Written>();
  const visit = (path: string[], node: AST.TOMLTable | AST.TOMLKeyValue) => {
    const here = [...path, ...node.key.keys.map((key) => ("name" in key ? key.name : key.value))];
    const inner = node.type === "TOMLTable" ? node : node.value;
    if (inner.type === "TOMLValue" && typeof inner.value === "number") {
      found.set(here.join(".").toLowerCase(), { value: inner.value, range: inner.range });
    } else if (
      inner.type === "TOMLInlineTable" ||
      (inner.type === "TOMLTable" && inner.kind === "standard")
    ) {
      for (const entry of inner.body) visit(here, entry);
    }
  };
  try {
    for (const node of parseTOML(text, { tomlVersion: "1.1" }).body[0].body) visit([], node);
    return found;
  } catch {
    return undefined;
  }
}

/** The text with one number changed, and its comments and layout as they were. */
export function withNumber(text: string, { range: [start, end] }: Written, value: number): string {
  return text.slice(0, start) + String(value) + text.slice(end);
}
