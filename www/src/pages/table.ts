import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { showEncoded } from "../marks/visible-text";
export function table(names: string[], rows: TemplateResult[]): TemplateResult {
  return html`<div class="card panel"><table class="plain-table reference">
    <thead><tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

/** What each mode writes for a character. */
export function modeCells(character: string, outputs: string[]): TemplateResult[] {
  return outputs.map(
    (output) =>
      html`<td><code class=${output === character ? nothing : "escape"}>${showEncoded(output)}</code></td>`,
  );
}
