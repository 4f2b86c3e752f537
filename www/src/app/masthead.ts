import { html, nothing, type TemplateResult } from "lit-html";
import type { ViewId } from "../features/feature";
import { type Language, language } from "../ui/language";
import { placeFragment } from "./link";
import { VIEW_IDS } from "./views";
import { appText } from "./words";

export function masthead(current: ViewId, switchTo: (language: Language) => void): TemplateResult {
  const text = appText();
  const other = language() === "en" ? "ja" : "en";
  return html`<header>
    <div class="masthead">
      <h1 translate="no"><span aria-hidden="true">%</span> percentlens</h1>
      <p class="tagline">${text.tagline}</p>
      <p class="aside privacy">${text.privacy}</p>
      <button type="button" id="language" lang=${other} @click=${() => switchTo(other)}>${text.otherLanguage}</button>
    </div>
    <nav class="views" aria-label=${text.navigation}>
      ${VIEW_IDS.map((view) => html`<a href=${placeFragment(view)} aria-current=${view === current ? "page" : nothing}>${text.views[view]}</a>`)}
    </nav>
  </header>`;
}
