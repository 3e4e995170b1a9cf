import type * as raw from "./generated/levelwright.js";
import type { RefreshOutcome, RefreshRequest, Skipped } from "./generated/updates.js";
import { Generator } from "./generator.js";
import { fields, instance, text } from "./given.js";
import { Storable, wasm } from "./runtime.js";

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
export class Content extends Storable<raw.Content> {
  #refreshing: Promise<RefreshOutcome> | undefined;

  /** @param stored What `serialise` gave. Whatever in it is damaged or forged is left out. */
  constructor(source: ContentSource, stored?: string | null) {
    const { url, publicKey, title } = fields("the source", source, ["url", "publicKey", "title"]);
    super(
      new (wasm().Content)(
        text("the url", url),
        text("the publicKey", publicKey),
        text("the title", title),
        text("stored content", stored ?? ""),
      ),
    );
  }

  /** The manifest's version, or 0 before the first refresh. */
  get version(): number {
    return this.inner.version();
  }

  /** The generator's rules and seed, under the packs that were verified against those rules. */
  apply<G extends Generator<unknown>>(base: G): G {
    const applied = this.inner.apply(instance("the base", base, Generator).inner);
    return base.around(applied);
  }

  /** The published packs that are not in force in a generator from `apply`. */
  skipped(applied: Generator<unknown>): Skipped[] {
    return this.inner.skipped(instance("the generator", applied, Generator).inner) as Skipped[];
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
    const refresh = this.inner.start_refresh();
    for (let request; (request = refresh.request() as RefreshRequest | null);) {
      const { url, wait_ms, timeout_ms, max_bytes } = request;
      if (wait_ms > 0) await new Promise((done) => setTimeout(done, wait_ms));
      try {
        // The browser revalidates by itself. Our own If-None-Match would need a CORS preflight.
        const reply = await get(url, {
          cache: "no-cache",
          signal: AbortSignal.timeout(timeout_ms),
        });
        const [etag, retryAfter] = ["etag", "retry-after"].map((name) => reply.headers.get(name));
        refresh.respond(reply.status, etag, retryAfter, await readPast(reply, max_bytes));
      } catch (error) {
        refresh.fail(explain(error, url));
      }
    }
    return this.inner.finish_refresh(refresh) as RefreshOutcome;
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
