import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Adventure, Content, init, preset } from "../../../dist/js/index.js";
import { publishSite } from "./site.js";

await init();
const { files, publicKey, title } = publishSite();
const builtIn = new Adventure(preset("adventure"));

/** `respond` gets each response with the published file for it. */
async function host(context, respond) {
  const server = createServer(({ url }, response) => respond(response, files[url.slice(1)], url));
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, publicKey, title };
}

test("a refresh rides out a fault, applies, and is there after a restart", async (context) => {
  let requests = 0;
  const source = await host(context, (response, file) =>
    response.writeHead(++requests > 1 ? 200 : 503).end(file),
  );
  const content = new Content(source);
  assert.deepEqual(await Promise.all([content.refresh(), content.refresh()]), [
    "updated",
    "updated",
  ]);
  assert.equal(requests, 3);
  const restarted = new Content(source, content.serialise());
  const applied = restarted.apply(builtIn);
  assert.ok(applied instanceof Adventure && builtIn.diff(applied, "11-40").changes.length > 0);
  assert.deepEqual([restarted.version, restarted.skipped(applied)], [1, []]);
  assert.equal(await restarted.refresh(), "unchanged");
});

test("an altered pack is refused", async (context) => {
  const content = new Content(
    await host(context, (response, file) => response.end(file.replace("from = 66", "from = 67"))),
  );
  await assert.rejects(content.refresh(), { kind: "content", message: /packs\// });
  assert.deepEqual([content.version, content.apply(builtIn).packs], [0, []]);
});

test("a body past the limit is not read to its end", async (context) => {
  const source = await host(context, (response) => response.write(Buffer.alloc(3 << 20, " ")));
  await assert.rejects(new Content(source).refresh(), { kind: "content", message: /limit/ });
});
