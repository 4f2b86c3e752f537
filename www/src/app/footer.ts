import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { IS_SINGLE_FILE, SINGLE_FILE, staticPage, VERSION } from "../ui/site";
import { appText } from "./words";

/** Its links open a new tab, since leaving the page would lose the text. */
export function footer(): TemplateResult {
  const text = appText();
  const links = html`<a target="_blank" hreflang="en" href="manual/using.html">${text.manual}</a>
    <a target="_blank" href=${staticPage("ascii")}>${text.asciiTable}</a>
    <a download href=${SINGLE_FILE}>${text.singleFile}</a>
    <a target="_blank" hreflang="en" href="manual/changelog.html">${text.version(VERSION)}</a>`;
  return html`<footer class="hint site-links">
    <p class="on-phone">${text.tagline} ${text.privacy}</p>
    ${IS_SINGLE_FILE ? text.version(VERSION) : links}
  </footer>`;
}
