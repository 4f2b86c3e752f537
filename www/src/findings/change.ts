// A place before and after its fix, on two aligned lines.

import { html, type TemplateResult } from "lit-html";
import { changeBetween } from "../engine/text";
import type { Change } from "../engine/types";
import { excerpt } from "../marks/excerpt";
import { findingText } from "./words";

/** From the first difference to the last. */
export function previewOf(text: string, fix: string): Change {
  const [{ before, marked, after }, fixed] = changeBetween(text, fix);
  return { before, old: marked, new: fixed.marked, after };
}

export function changeLines({ before, old, new: mended, after }: Change): TemplateResult {
  const words = findingText();
  return html`<div class="more preview">
    <span class="aside">${words.now}</span>${excerpt({ before, marked: old, after })}
    <span class="aside">${words.fixed}</span>${excerpt({ before, marked: mended, after })}
  </div>`;
}
