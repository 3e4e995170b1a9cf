import { LevelwrightError } from "./error.js";
import instantiate, * as bindings from "./generated/levelwright.js";
import { readNamesFrom } from "./tape.js";

/** Where the WebAssembly is, or its bytes. */
export type Module = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<WebAssembly.Memory> | undefined;
let loaded = false;

/**
 * Loads the library. Await it once, in each thread, before anything else.
 *
 * @param module By default, `levelwright.wasm` beside this file, or a copy inside the bundle.
 * @returns The module's memory, for measuring.
 */
export function init(module?: Module): Promise<WebAssembly.Memory> {
  return initFrom(() => module ?? new URL("./levelwright.wasm", import.meta.url));
}

/** @internal `find` is called only if the library is not loaded or loading yet. */
export function initFrom(find: () => Module | Promise<Module>): Promise<WebAssembly.Memory> {
  loading ??= load(find).catch((cause: unknown) => {
    loading = undefined;
    const reason = cause instanceof Error ? cause.message : String(cause);
    const remedy = /Content Security|CSP|unsafe-eval/i.test(reason)
      ? "Add 'wasm-unsafe-eval' to script-src in the page's Content-Security-Policy"
      : "Serve the package's levelwright.wasm at an address that the page may fetch, and give " +
        'that to init, as in `await init("/levelwright.wasm")`';
    const message = `Levelwright's WebAssembly did not load. ${remedy}. The cause: ${reason}`;
    throw Object.assign(new LevelwrightError("argument", message), { cause });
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
  #remembered: unknown;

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

  /** @internal Another of this class, which may be a user's own, around what WebAssembly has made. */
  around(inner: Inner): this {
    return new (this.constructor as new (inner: Inner) => this)(inner);
  }

  /** @internal For the one value of a class that never changes. */
  once(make: () => unknown): unknown {
    return (this.#remembered ??= make());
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
}

/** @internal An object around what WebAssembly has made, without its class's own constructor. */
export function wrap<T>(type: { prototype: T }, inner: { free(): void }): T {
  const base = type.prototype instanceof Storable ? Storable : Handle;
  return Reflect.construct(base, [inner], type as unknown as typeof Object) as T;
}

async function load(find: () => Module | Promise<Module>) {
  const module = await find();
  // Node's `fetch` reads no files. An import of node:fs would upset browsers' bundlers.
  const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;
  const file = module instanceof URL && module.protocol === "file:" ? module : undefined;
  const bytes = file && node?.getBuiltinModule?.("node:fs").readFileSync(file);
  const { memory } = await instantiate({ module_or_path: bytes ?? module });
  readNamesFrom(memory);
  loaded = true;
  return memory;
}
