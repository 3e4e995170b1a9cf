/** Which input an error is about. */
export type ErrorKind =
  "rules" | "level" | "id" | "recording" | "answer" | "content" | "save" | "argument";

/** What went wrong, where, and what to do about it. */
export class LevelwrightError extends Error {
  override readonly name = "LevelwrightError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
    /** The line of the rules or pack, from 1, if the mistake is on one. */
    readonly line?: number,
    /** The pack's hash, if the mistake is in a pack. */
    readonly pack?: string,
  ) {
    super(message);
  }
}
