import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** Good news goes away by itself. */
  good?: boolean;
  actions?: Record<string, () => void>;
}

export const notices = signal<Notice[]>([]);

export function notify(text: string, options: Omit<Notice, "text"> = {}) {
  const notice = { text, ...options };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice];
  if (notice.good) setTimeout(() => dismiss(notice), 4000);
}

export function dismiss(notice: Notice) {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
