import * as api from "./generated/api.js";
import type { RefreshOutcome, Skipped } from "./generated/wire.js";
import { fields, instance } from "./given.js";

/** Where a game's packs are published, and whose they must be. */
export interface ContentSource {
  /** The published folder. */
  url: string;
  /** The text of `levelwright.pub`. */
  publicKey: string;
  /** The title that the packs were published under. */
  title: string;
}

/** The last good packs from one source. Play from them at once, and refresh in the background. */
export class Content extends api.Content {
  #refreshing: Promise<RefreshOutcome> | undefined;

  /** @param stored What `serialise` gave. Whatever in it is damaged or forged is left out. */
  constructor(source: ContentSource, stored?: string | null) {
    const { url, publicKey, title } = fields("the source", source, ["url", "publicKey", "title"]);
    super(url, publicKey, title, stored);
  }

  /** The generator's rules and seed, under the packs that were verified against those rules. */
  apply<G extends api.Generator<unknown>>(base: G): G {
    return instance("the base", base, api.Generator).withContent(this);
  }

  /** The published packs that are not in force in a generator from `apply`. */
  skipped(applied: api.Generator<unknown>): Skipped[] {
    return instance("the generator", applied, api.Generator).skipped(this);
  }

  /**
   * Fetches and checks what is new. After `"updated"`, store it and `apply` it again.
   * A failure leaves the content as it was. A call during a refresh joins that one.
   */
  refresh(options: { fetch?: typeof fetch } = {}): Promise<RefreshOutcome> {
    const get = fields("the options", options, ["fetch"]).fetch ?? fetch;
    return (this.#refreshing ??= this.#drive(get).finally(() => {
      this.#refreshing = undefined;
    }));
  }

  async #drive(get: typeof fetch): Promise<RefreshOutcome> {
    const refresh = this.startRefresh();
    for (let request; (request = refresh.request());) {
      const { url, wait_ms, timeout_ms, max_bytes } = request;
      if (wait_ms > 0) await new Promise((done) => setTimeout(done, wait_ms));
      try {
        // The browser revalidates by itself. Our own If-None-Match would need a CORS preflight.
        const reply = await get(url, {
          cache: "no-cache",
          signal: AbortSignal.timeout(timeout_ms),
        });
        const [etag, retryAfter] = ["etag", "retry-after"].map((name) => reply.headers.get(name));
        refresh.respond(
          reply.status,
          etag ?? null,
          retryAfter ?? null,
          await readPast(reply, max_bytes),
        );
      } catch (error) {
        refresh.fail(explain(error, url));
      }
    }
    return refresh.finish();
  }
}

/** A browser gives the same bare TypeError when it is offline and when CORS blocks the reply. */
function explain(error: unknown, url: string): string {
  const reason = error instanceof Error ? error.message : String(error);
  const origin = (globalThis as { origin?: string }).origin;
  if (!(error instanceof TypeError) || !origin || url.startsWith(`${origin}/`)) return reason;
  return (
    `${reason}; unless the device is offline, check that the host allows CORS with ` +
    "`Access-Control-Allow-Origin: *`, and that the page's CSP has it in connect-src"
  );
}

/** The body, or its start once that is longer than the limit. */
async function readPast(reply: Response, limit: number): Promise<Uint8Array> {
  const reader = reply.body?.getReader();
  const chunks = [];
  for (let length = 0; reader && length <= limit;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    length += value.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
