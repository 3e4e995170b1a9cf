import { signal } from "@preact/signals";
import { Content, type ContentSource } from "levelwright";
import { messageOf, notify } from "./notices";
import { read, write } from "./storage";

interface Config {
  content?: ContentSource | null;
}

/** The published packs. It is a new object after each update. */
export const published = signal<{ content: Content } | null>(null);

/** The host's own settings. A link cannot set these, so no link makes the studio call out. */
export async function readConfig(): Promise<Config> {
  try {
    return { ...((await (await fetch("config.json")).json()) as Config) };
  } catch (error) {
    notify(`config.json could not be read: ${messageOf(error)}`);
    return {};
  }
}

/** Stored packs apply at once, and newer ones once they arrive. */
export async function startContent({ content: source }: Config) {
  if (!source) return;
  try {
    const url = new URL(source.url, location.href).href;
    const content = new Content({ ...source, url }, read("content"));
    published.value = { content };
    if ((await content.refresh()) !== "updated") return;
    write("content", content.serialise());
    published.value = { content };
    notify(`Content version ${content.version} has arrived.`, { good: true });
  } catch (error) {
    notify(`Playing on without new content. ${messageOf(error)}`);
  }
}
