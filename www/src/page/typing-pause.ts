// Whether the user is still typing at the end of the text.

import { redraw } from "./redraw";
import { state } from "./state";

const PAUSE_MS = 900;
let timer: number | undefined;
let unfinished: string | undefined;

/** Call with the text that a key at its end has left. */
export function noteKeyAtEnd(text: string): void {
  unfinished = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    unfinished = undefined;
    redraw();
  }, PAUSE_MS);
}

export function isStillTyping(): boolean {
  return unfinished === state.text;
}
