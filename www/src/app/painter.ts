// When the page is drawn: after any number of changes, once, before the browser paints.

import { noChange } from "lit-html";

/** Above this many units, a keystroke's frame has only the results. The table and the panel follow its paint. */
const LONG_TEXT = 60;

export class Painter {
  #isScheduled = false;
  #followUps: (() => void)[] = [];
  #isHurried = false;

  constructor(private readonly draw: () => void) {}

  readonly redraw = (): void => {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      this.draw();
      for (const followUp of this.#followUps.splice(0)) followUp();
    });
  };

  readonly afterDraw = (followUp: () => void): void => {
    this.#followUps.push(followUp);
    this.redraw();
  };

  readonly secondary = (draw: () => unknown): unknown => (this.#isHurried ? noChange : draw());

  noteKeystroke(length: number): void {
    if (length <= LONG_TEXT || this.#isHurried) return;
    this.#isHurried = true;
    // A timer set in a frame's callback runs after that frame's paint.
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.#isHurried = false;
        this.redraw();
      }),
    );
  }
}
