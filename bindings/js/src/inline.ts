// The entry for bundlers that would leave levelwright.wasm behind: esbuild, and Vite's dev server.
// `exports` in package.json sends the others to index.js, whose separate file loads sooner.
import gzippedBase64 from "./generated/inline-wasm.js";
import { initFrom, type Module } from "./runtime.js";

export * from "./index.js";

/** Loads the library, by default from the copy that is in the bundle. */
export function init(module?: Module): Promise<WebAssembly.Memory> {
  return initFrom(() => module ?? unpack());
}

function unpack(): Promise<ArrayBuffer> {
  const gzipped = Uint8Array.from(atob(gzippedBase64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
