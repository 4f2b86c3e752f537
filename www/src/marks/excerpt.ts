import { html, type TemplateResult } from "lit-html";
import type { Excerpt } from "../engine/text";
import { showText } from "./visible-text";

export function excerpt({ before, marked, after }: Excerpt): TemplateResult {
  // A marked space would be easy to miss.
  const shown = /^ +$/.test(marked) ? "␣".repeat(marked.length) : showText(marked);
  return html`<code class="excerpt" translate="no">${showText(before)}<mark>${shown}</mark>${showText(after)}</code>`;
}

export function beforeAndAfter([before, after]: [Excerpt, Excerpt]): TemplateResult {
  return html`<span class="change">${excerpt(before)} <span class="aside">→</span> ${excerpt(after)}</span>`;
}
