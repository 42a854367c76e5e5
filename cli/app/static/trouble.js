// A failure that the player is told of. Its name is that of a sentence in shell.html.

export class Trouble extends Error {
  /** @param {string} trouble @param {unknown} [cause] */
  constructor(trouble, cause = "") {
    super(trouble, { cause });
    this.trouble = trouble;
    this.detail =
      String(cause)
        .match(/^\w*Error: .*/gm)
        ?.at(-1) ?? String(cause); // of a traceback
  }
}

/** @param {unknown} error @param {string} otherwise The sentence for an error that names none. */
export function asTrouble(error, otherwise) {
  return error instanceof Trouble ? error : new Trouble(otherwise, error);
}

/** @param {unknown} error */
export function isOutOfSpace(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
