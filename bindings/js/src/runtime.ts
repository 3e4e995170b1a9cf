import { LevelwrightError } from "./error.js";
import instantiate, * as bindings from "./generated/levelwright.js";
import { readNamesFrom } from "./tape.js";

/** Where the WebAssembly is, or its bytes. */
type Module = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<WebAssembly.Memory> | undefined;
let loaded = false;

/**
 * Loads the library. Await it once, in each thread, before anything else.
 *
 * @param module By default, `levelwright.wasm` beside this file, which bundlers find and copy.
 * @returns The module's memory, for measuring.
 */
export function init(module?: Module): Promise<WebAssembly.Memory> {
  loading ??= load(module).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @internal */
export function wasm(): typeof bindings {
  if (loaded) return bindings;
  throw new LevelwrightError("argument", "Levelwright is not loaded; `await init()` first");
}

/** An object in WebAssembly's memory. The garbage collector frees it, or `free` does at once. */
export abstract class Handle<Inner extends { free(): void } = { free(): void }> {
  #inner: Inner | undefined;

  /** @internal */
  constructor(inner: Inner) {
    this.#inner = inner;
  }

  /** Frees its memory now. Any later use is an error. */
  free(): void {
    this.#inner?.free();
    this.#inner = undefined;
  }

  /** @internal */
  get inner(): Inner {
    if (this.#inner) return this.#inner;
    throw new LevelwrightError("argument", "this object has been freed");
  }
}

/** A handle whose state a game keeps between runs. */
export abstract class Storable<Inner extends { free(): void }> extends Handle<Inner> {
  /**
   * @internal A copy would be `{}`, and nobody would know until it was loaded. As an own function,
   * this makes `structuredClone` and IndexedDB throw too.
   */
  readonly toJSON = () => {
    throw new LevelwrightError(
      "argument",
      "this object is not plain data; store its `serialise()`",
    );
  };

  /** All of it as one text, to store. */
  serialise(): string {
    return (this.inner as Inner & { text(): string }).text();
  }
}

async function load(module: Module = new URL("./levelwright.wasm", import.meta.url)) {
  // Node's `fetch` reads no files. An import of node:fs would upset browsers' bundlers.
  const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;
  const file = module instanceof URL && module.protocol === "file:" ? module : undefined;
  const bytes = file && node?.getBuiltinModule?.("node:fs").readFileSync(file);
  const { memory } = await instantiate({ module_or_path: bytes ?? module });
  readNamesFrom(memory);
  loaded = true;
  return memory;
}
