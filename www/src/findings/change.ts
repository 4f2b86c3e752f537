// A place before and after its fix, on two aligned lines.

import { html, type TemplateResult } from "lit-html";
import type { Change } from "../engine/types";
import { excerpt } from "../marks/excerpt";
import { findingText } from "./words";

export function changeLines({ old: now, new: fixed }: Change): TemplateResult {
  const words = findingText();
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
