import { html, type TemplateResult } from "lit-html";
import type { Change, Excerpt } from "../engine/types";
import { showEncoded } from "./visible-text";

export function marked(text: string): TemplateResult {
  // A marked space would be easy to miss.
  return html`<mark>${/^ +$/.test(text) ? "␣".repeat(text.length) : showEncoded(text)}</mark>`;
}

export function excerpt({ before, marked: text, after }: Excerpt): TemplateResult {
  return html`<code class="excerpt" translate="no">${showEncoded(before)}${marked(text)}${showEncoded(after)}</code>`;
}

export function beforeAndAfter({ old: before, new: after }: Change): TemplateResult {
  return html`<span class="change">${excerpt(before)} <span class="aside">→</span> ${excerpt(after)}</span>`;
}
