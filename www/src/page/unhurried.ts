// A keystroke's frame draws what can be seen. What cannot follows as soon as that frame is painted.

import { noChange } from "lit-html";
import { type AttributePart, type ChildPart, Directive, directive } from "lit-html/directive.js";
import { afterDraw, redraw } from "./redraw";

let isHurrying = false;
let hasPutOff = false;

/** Call on a keystroke, before the page is drawn. */
export function hurry(): void {
  if (isHurrying) return;
  isHurrying = true;
  const catchUp = (): void => {
    isHurrying = false;
    if (hasPutOff) redraw();
    hasPutOff = false;
  };
  requestAnimationFrame(() => setTimeout(catchUp));
}

/** For a change that cannot be seen yet. */
export function redrawUnhurried(): void {
  if (isHurrying) hasPutOff = true;
  else redraw();
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

type Arguments = [draw: () => unknown, wouldShow?: (element: Element) => boolean];

/** Typing can move a part on and off screen, and each wrong guess costs a second drawing. */
const WARY_KEYSTROKES = 8;

class Unhurried extends Directive {
  /** Judged by earlier keystrokes, because the page cannot be measured while it is being drawn. */
  #keystrokesToDrawAtOnce = 1;

  render(...[draw]: Arguments): unknown {
    return draw();
  }

  override update(part: ChildPart | AttributePart, [draw, wouldShow = isOnScreen]: Arguments): unknown {
    if (!isHurrying) return draw();
    const isPutOff = this.#keystrokesToDrawAtOnce <= 0;
    // Drawn first, so that any scrolling that it asks for comes before the measuring.
    const content = isPutOff ? noChange : draw();
    afterDraw(() => {
      const shows = wouldShow("element" in part ? part.element : (part.parentNode as Element));
      this.#keystrokesToDrawAtOnce = shows ? WARY_KEYSTROKES : this.#keystrokesToDrawAtOnce - 1;
      // Still before the paint, so nothing out of date is ever seen.
      if (isPutOff && shows) redraw();
    });
    hasPutOff ||= isPutOff;
    return content;
  }
}

/** The content or a property of an element, which may wait while a change to it would not show. */
export const unhurried = directive(Unhurried);
