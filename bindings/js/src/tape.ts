/** Reads the values that `tape.rs` writes, which has the same list of tags. */

const [NUMBER, BOOLEAN, NULL, TEXT, NAME, LIST, OBJECT, END] = [0, 1, 2, 3, 4, 5, 6, 7];

const names = new Map<number, string>();
let memory: WebAssembly.Memory;
let cells: Float64Array;
let text = "";
let [cell, letter] = [0, 0];

/** @internal */
export function readNamesFrom(loaded: WebAssembly.Memory) {
  memory = loaded;
}

/** @internal */
export function readTape(newCells: Float64Array, newText: string): unknown {
  cells = newCells;
  text = newText;
  cell = letter = 0;
  return value();
}

function value(): unknown {
  const tag = cells[cell++];
  const number = cells[cell++] as number;
  switch (tag) {
    case NUMBER:
      return number;
    case NAME:
      return names.get(number) ?? learn(number);
    case BOOLEAN:
      return number === 1;
    case NULL:
      return null;
    case TEXT:
      return text.slice(letter, (letter += number));
    case LIST:
      return list();
    case OBJECT:
      return object();
  }
  throw new Error("levelwright.wasm is from another release of the package");
}

function list(): unknown[] {
  const items = [];
  while (cells[cell] !== END) items.push(value());
  cell += 2;
  return items;
}

function object(): object {
  let fields: Record<string, unknown> = {};
  while (cells[cell] !== END) {
    const key = value() as string;
    // A user's own property can have any name, and assigning this one would set the prototype.
    if (key === "__proto__") fields = { ...fields, [key]: value() };
    else fields[key] = value();
  }
  cell += 2;
  return fields;
}

function learn(place: number): string {
  const bytes = new Uint8Array(memory.buffer, Math.floor(place / 256), place % 256);
  // A name that has been a key is interned, which makes each later use as a key quicker.
  const [name = ""] = Object.keys({ [new TextDecoder().decode(bytes)]: null });
  names.set(place, name);
  return name;
}
