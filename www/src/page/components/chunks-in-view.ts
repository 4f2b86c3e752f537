// Which chunks of a result its box shows. Only those are marked: Chromium lays out and paints some
// four times as many, and their marks would add to every keystroke.

import { redrawUnhurried } from "../unhurried";
import { isSelecting } from "./lens";

/** Marked a little early, so that scrolling does not show the marks arrive. */
const MARGIN = "50% 0px";

const watches = new WeakMap<Element, { observer: IntersectionObserver; shown: Set<number> }>();

export function chunksInView(box: Element | null): ReadonlySet<number> | undefined {
  return box ? watches.get(box)?.shown : undefined;
}

function startWatch(box: Element): IntersectionObserver {
  const shown = new Set<number>();
  const note = (entries: IntersectionObserverEntry[]): void => {
    // Redrawing would undo the selection. The next drawing observes these again.
    const isFrozen = isSelecting();
    for (const { target, isIntersecting } of entries) {
      const number = Number((target as HTMLElement).dataset.index);
      if (isFrozen || !target.isConnected) observer.unobserve(target);
      if (isFrozen || isIntersecting === shown.has(number)) continue;
      shown[isIntersecting ? "add" : "delete"](number);
      redrawUnhurried();
    }
  };
  const observer = new IntersectionObserver(note, { root: box, rootMargin: MARGIN });
  watches.set(box, { observer, shown });
  return observer;
}

/** Call once a box is drawn. */
export function watchChunks(box: Element | null): void {
  if (!box) return;
  const observer = watches.get(box)?.observer ?? startWatch(box);
  for (const chunk of box.querySelectorAll(".chunk")) observer.observe(chunk);
}
