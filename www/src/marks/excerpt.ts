import { html, type TemplateResult } from "lit-html";
import type { Change, Excerpt } from "../engine/types";
import type { Shown } from "./visible-text";
import { showEncoded } from "./visible-text";

export function marked(text: string): TemplateResult {
  // A marked space would be easy to miss.
  return html`<mark>${/^ +$/.test(text) ? "␣".repeat(text.length) : showEncoded(text)}</mark>`;
}

/** An encoded text in stretches, some of them marked. `limit` is that of each unmarked one. */
export function showStretches(stretches: [text: string, isMarked: boolean][], limit?: number): Shown {
  return stretches.map(([text, isMarked]) => (isMarked ? marked(text) : showEncoded(text, limit)));
}

export function excerpt({ before, marked: text, after }: Excerpt): TemplateResult {
  return html`<code class="excerpt" translate="no">${showEncoded(before)}${marked(text)}${showEncoded(after)}</code>`;
}

export function beforeAndAfter({ old: before, new: after }: Change): TemplateResult {
  return html`<span class="change">${excerpt(before)} <span class="aside">→</span> ${excerpt(after)}</span>`;
}
