// The installed package in Chromium, through each bundler with no settings of its own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import esbuild from "esbuild";
import { chromium } from "playwright-core";
import webpack from "webpack";
import { init, preset, Tower } from "../../../dist/js/index.js";
import { launchOptions } from "../../../studio/scripts/chromium.js";
import { installedProject } from "../test/installed.js";

const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const PAGE = '<!doctype html><script type="module" src="./main.js"></script>';
const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm" };

await init();
const levelId = new Tower(preset("tower")).id(42);
const { cwd, run } = installedProject();
const browser = await chromium.launch(launchOptions);
after(() => browser.close().then(() => rmSync(cwd, { recursive: true })));

/** A game that puts the result of `body`, or its error, in the page's title. */
const game = (from, body = 'return new Tower(preset("tower")).id(42);') => `
  import { Content, init, preset, Tower } from "${from}";
  init().then(async () => { ${body} }).catch(String).then((text) => {
    if (globalThis.document) document.title = text; else console.log(text);
  });`;
writeFileSync(join(cwd, "index.html"), PAGE);
writeFileSync(join(cwd, "main.js"), game("levelwright"));

async function titleAt(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForSelector("title", { state: "attached", timeout: 120_000 });
  return page.title().finally(() => page.close());
}

/** Serves a folder as a host for single-page apps does, with the page for any unknown path. */
async function host(context, folder, policy = CSP) {
  const server = createServer(({ url }, response) => {
    const file = join(cwd, folder, url === "/" ? "index.html" : url);
    const type = (existsSync(file) && TYPES[extname(file)]) || "text/html";
    response.writeHead(200, { "Content-Type": type, "Content-Security-Policy": policy });
    response.end(existsSync(file) ? readFileSync(file) : PAGE);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The module must ship as a file of its own, and not inside the script as well. */
function assertSeparateModule(folder) {
  const names = readdirSync(join(cwd, folder), { recursive: true });
  const scripts = names.filter((name) => name.endsWith(".js"));
  assert.equal(names.filter((name) => name.endsWith(".wasm")).length, 1);
  assert.ok(scripts.every((name) => readFileSync(join(cwd, folder, name)).length < 100_000));
}

function bundle(folder, contents, options = {}) {
  const outfile = join(cwd, folder, "main.js");
  return esbuild.build({ stdin: { contents, resolveDir: cwd }, bundle: true, outfile, ...options });
}

for (const name of ["vite6", "vite7", "vite8"]) {
  const settings = { root: cwd, logLevel: "error", cacheDir: join(cwd, `node_modules/.${name}`) };

  test(`${name}'s dev server`, async (context) => {
    process.env.NODE_ENV = "development";
    const vite = await import(name);
    const server = await vite.createServer({ ...settings, server: { host: "127.0.0.1" } });
    context.after(() => server.close());
    await server.listen();
    assert.equal(await titleAt(server.resolvedUrls.local[0]), levelId);
  });

  test(`${name}'s build`, async (context) => {
    process.env.NODE_ENV = "production";
    await (await import(name)).build({ ...settings, build: { outDir: name } });
    assert.equal(await titleAt(await host(context, name)), levelId);
    assertSeparateModule(name);
  });
}

for (const mode of ["development", "production"]) {
  test(`webpack in ${mode}`, async (context) => {
    const output = { path: join(cwd, mode) };
    // Its source maps in development are evaluated text, which the policy forbids.
    const settings = { mode, context: cwd, entry: "./main.js", output, devtool: false };
    assert.ok(!(await promisify(webpack)(settings)).hasErrors());
    assert.equal(await titleAt(await host(context, mode)), levelId);
    if (mode === "production") assertSeparateModule(mode);
  });
}

for (const format of ["iife", "esm"]) {
  test(`esbuild as ${format}`, async (context) => {
    assert.deepEqual((await bundle(format, game("levelwright"), { format })).warnings, []);
    assert.equal(await titleAt(await host(context, format)), levelId);
  });
}

test("esbuild for Node", async () => {
  await bundle("node", game("levelwright"), { format: "esm", platform: "node" });
  assert.equal(run(process.execPath, "node/main.js"), levelId);
});

test("a module that cannot load says what to do", async (context) => {
  await bundle("left-behind", game("levelwright/external"), { format: "esm" });
  assert.match(await titleAt(await host(context, "left-behind")), /Serve .*`await init\("/);
  await bundle("strict", game("levelwright"));
  const strict = await host(context, "strict", "default-src 'self'");
  assert.match(await titleAt(strict), /Add 'wasm-unsafe-eval' to script-src/);
});

test("a refresh that fails across origins mentions CORS", async (context) => {
  const key = new URL("../../../conformance/samples/levelwright.pub", import.meta.url);
  const [url, publicKey] = [await host(context, "packs"), readFileSync(key, "utf8")];
  const source = JSON.stringify({ url, publicKey, title: "Sample" });
  await bundle("origins", game("levelwright", `return new Content(${source}).refresh();`));
  const open = await host(context, "origins", `${CSP}; connect-src *`);
  assert.match(await titleAt(open), /CORS with `Access-Control-Allow-Origin/);
});
