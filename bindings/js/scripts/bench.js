// `cargo xtask js --bench` runs this, from the repository's root.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { init, openRules, preset } from "../../../dist/js/index.js";

const LEVELS = 300;
const FRAME_MS = 1000 / 60;
const memory = await init();
const report = (what, figure, detail) =>
  console.log(`${what.padEnd(42)}${figure.padStart(9)}  (${detail})`);

/** Noise only ever adds time. */
function fastestMs(tries, work) {
  const time = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return Math.min(...Array.from({ length: tries }, time));
}

for (const game of ["tower", "adventure"]) {
  const generator = openRules(preset(game), { seed: 1 });
  const native = execFileSync("target/release/examples/native_cost", [game, `1-${LEVELS}`]) / 1000;
  const makeAll = () => {
    for (let level = 1; level <= LEVELS; level++) generator.level(level);
  };
  const ours = (fastestMs(60, makeAll) * 1000) / LEVELS;
  report(
    `${game} level : native`,
    `${(ours / native).toFixed(1)}x`,
    `${ours.toFixed(1)} and ${native.toFixed(1)} µs`,
  );
}

const tower = openRules(preset("tower"));
const [climb, proof] = [tower.climb(200), tower.proof(200)];
/** What the studio asks of the library in each frame. */
function play(ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    if (climb.step(proof.nextInput()).ended) throw new Error("the proof fell");
    climb.scene();
  }
}
const frame = fastestMs(10, () => play(3000)) / 3000;
report(
  "library's share of a 60 Hz frame",
  `${((100 * frame) / FRAME_MS).toFixed(2)}%`,
  `${(frame * 1000).toFixed(1)} µs`,
);

const kilobytes = () => {
  globalThis.gc();
  return [memory.buffer.byteLength, process.memoryUsage().heapUsed].map((it) =>
    Math.round(it / 1000),
  );
};
const [wasmBefore, heapBefore] = kilobytes();
play(100_000);
const [wasm, heap] = kilobytes();
report(
  "memory after 100,000 more ticks : before",
  `${((wasm + heap) / (wasmBefore + heapBefore)).toFixed(2)}x`,
  `WebAssembly ${wasmBefore} to ${wasm} KB, JavaScript ${heapBefore} to ${heap} KB`,
);

const files = readdirSync("dist/js", { recursive: true });
const [module, script] = [".wasm", ".js"].map((end) => {
  const parts = files
    // A game ships the module or its inline copy, never both.
    .filter((name) => name.endsWith(end) && !name.includes("inline"))
    .map((name) => readFileSync(`dist/js/${name}`));
  return Math.round(gzipSync(Buffer.concat(parts), { level: 9 }).length / 1000);
});
report(
  "size, gzipped",
  `${module + script} KB`,
  `WebAssembly ${module} KB, JavaScript ${script} KB`,
);
