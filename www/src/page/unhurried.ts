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

class Unhurried extends Directive {
  /** As of the last keystroke, because the page cannot be measured while it is being drawn. */
  #showed = true;

  render(...[draw]: Arguments): unknown {
    return draw();
  }

  override update(part: ChildPart | AttributePart, [draw, wouldShow = isOnScreen]: Arguments): unknown {
    if (!isHurrying) return draw();
    const isPutOff = !this.#showed;
    afterDraw(() => {
      this.#showed = wouldShow("element" in part ? part.element : (part.parentNode as Element));
      // Still before the paint, so nothing out of date is ever seen.
      if (isPutOff && this.#showed) redraw();
    });
    hasPutOff ||= isPutOff;
    return isPutOff ? noChange : draw();
  }
}

/** The content or a property of an element, which may wait while a change to it would not show. */
export const unhurried = directive(Unhurried);
