// A place before and after its fix, on two aligned lines.

import { html, type TemplateResult } from "lit-html";
import { changeBetween, type Excerpt } from "../engine/text";
import type { Change } from "../engine/types";
import { excerpt } from "../marks/excerpt";
import { findingText } from "./words";

/** Where the core has no change for the place, this shows from the first difference to the last. */
export function changeLines(text: string, fix: string, change: Change | undefined): TemplateResult {
  const words = findingText();
  const toExcerpt = ([before, marked, after]: Change["now"]): Excerpt => ({ before, marked, after });
  const [now, fixed] = change ? [toExcerpt(change.now), toExcerpt(change.fixed)] : changeBetween(text, fix);
  // Earlier places are mended in one line and not in the other, so both start after those.
  const before = sharedEnd(now.before, fixed.before);
  return html`<div class="more preview">
    <span class="aside">${words.now}</span>${excerpt({ ...now, before })}
    <span class="aside">${words.fixed}</span>${excerpt({ ...fixed, before })}
  </div>`;
}

function sharedEnd(first: string, second: string): string {
  if (first === second) return first;
  const [one, other] = [[...first], [...second]];
  const differing = one.findLastIndex((character, at) => character !== other.at(at - one.length));
  return `…${one.slice(differing + 1).join("")}`;
}
