// Tells screen readers the result once typing pauses.

const PAUSE_MS = 900;

export class Announcer {
  #timer: number | undefined;
  #result: string | undefined;

  say(message: string): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(
      () => document.getElementById("announcer")?.replaceChildren(message),
      PAUSE_MS,
    );
  }

  /** Says a result unless it is the last one again. */
  sayResult(result: string | undefined): void {
    if (result !== undefined && result !== this.#result) this.say(result);
    this.#result = result;
  }
}
