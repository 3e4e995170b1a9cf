// Turns src, with what `cargo xtask js` has put in src/generated, into dist/js.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { compile } from "json-schema-to-typescript";

const OUT = "../../dist/js";
const readJson = (path, reviver) => JSON.parse(readFileSync(path, "utf8"), reviver);
const run = (script, ...args) =>
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], { stdio: "inherit" });

// The compiler drops the fields beside an `allOf`, and that is where an enum's tag is.
const keepTags = (_, node) =>
  node?.allOf && node.properties
    ? { allOf: [{ properties: node.properties, required: node.required }, ...node.allOf] }
    : node;

const schema = readJson("src/generated/wire.schema.json", keepTags);
// Programs that build an `Input` without a tilt must still pass the type check.
const { Input } = schema.definitions;
Input.required = Input.required.filter((key) => key !== "tilt");
const anyOf = Object.keys(schema.definitions).map((key) => ({ $ref: `#/definitions/${key}` }));
const options = { additionalProperties: false, bannerComment: "// Generated from Rust types." };
const types = await compile({ ...schema, anyOf }, "Root", options);
writeFileSync("src/generated/wire.ts", types.replace(/export type Root =[^;]*;/, ""));

writeFileSync(
  "src/generated/inline-wasm.d.ts",
  "declare const text: string;\nexport default text;\n",
);

rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/generated`, { recursive: true });
run("typescript/bin/tsc");
cpSync("src/generated/levelwright.js", `${OUT}/generated/levelwright.js`);
// The glue's own declarations would ask users for newer TypeScript libraries, so they get names alone.
const classes = readFileSync("src/generated/levelwright.d.ts", "utf8").match(/^export class \w+/gm);
const stubs = classes.map((it) => `${it} {\n  free(): void;\n}\n`);
writeFileSync(`${OUT}/generated/levelwright.d.ts`, stubs.join(""));
run(
  "binaryen/bin/wasm-opt",
  "src/generated/levelwright_bg.wasm",
  // Functions with like names have like code, which compresses better side by side.
  ...["-O2", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"],
  ...["-o", `${OUT}/levelwright.wasm`],
);
// Base 64 of plain WebAssembly would gzip a third larger than the file does.
const gzipped = gzipSync(readFileSync(`${OUT}/levelwright.wasm`), { level: 9 });
writeFileSync(
  `${OUT}/generated/inline-wasm.js`,
  `export default "${gzipped.toString("base64")}";\n`,
);

const manifest = readJson("package.json");
for (const key of ["scripts", "devDependencies", "prettier", "private"]) delete manifest[key];
writeFileSync(`${OUT}/package.json`, JSON.stringify(manifest, null, 2) + "\n");
cpSync("../../docs/javascript.md", `${OUT}/README.md`);
for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(`../../${name}`, `${OUT}/${name}`);
