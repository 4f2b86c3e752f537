import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { showEncoded } from "../../../marks/visible-text";
import type { Computed } from "../computed";
import { SAMPLES } from "../samples";
import { learnText } from "../words";
import type { Example } from "./editable";
import { Editable } from "./editable";
import { receivedQuery } from "./server";

const SEARCH = "https://example.com/search?q=";

/** A link with the text pasted in and one with it escaped, and what a server gets from each. */
export function linkTable({ core }: Computed, meant: string): TemplateResult {
  const text = learnText();
  const row = (name: string, link: string): TemplateResult =>
    html`<tr><th scope="row">${name}</th><td><code class="wrapped" translate="no">${showEncoded(link)}</code></td>${receivedQuery(core, link, meant)}</tr>`;
  return html`<div class="card panel">
    <table class="plain-table received">
      <thead><tr><th>${text.sentAs}</th><th>${text.link}</th><th>${text.serverGets}</th></tr></thead>
      <tbody>${row(text.unescaped, SEARCH + meant)}${row(text.escaped, SEARCH + core.encode(meant))}</tbody>
    </table>
  </div>`;
}

export const brokenLinkExample: Example = (host, computed) => {
  const example = new Editable(host, SAMPLES.links);
  return () => example.above(() => linkTable(computed, example.text));
};
