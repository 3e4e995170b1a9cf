// Publishes a pack with the command line, for the tests here and for the studio's.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const command = process.env.LEVELWRIGHT ?? join(root, "target/debug/levelwright");

/** A site with examples/packs/easy-mix.toml, as its files by path. */
export function publishSite() {
  const cwd = mkdtempSync(join(tmpdir(), "levelwright-"));
  const run = (...args) => execFileSync(command, args, { cwd, stdio: "pipe" });
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const pack = join(root, "examples/packs/easy-mix.toml");
  run("pack", "keygen", "--out", ".");
  run("pack", "publish", "adventure", pack, "--key", "levelwright.key", "--site", "site");
  const paths = [
    "manifest.json",
    ...readdirSync(join(cwd, "site/packs")).map((it) => `packs/${it}`),
  ];
  const files = Object.fromEntries(paths.map((path) => [path, read(`site/${path}`)]));
  const site = { files, publicKey: read("levelwright.pub"), title: "adventure" };
  rmSync(cwd, { recursive: true });
  return site;
}
