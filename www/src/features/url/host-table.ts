import { html, type TemplateResult } from "lit-html";
import type { HostForms } from "../../engine/types";
import { showText } from "../../marks/visible-text";
import { urlText } from "./words";

export function hostTable({ labels }: HostForms): TemplateResult {
  const text = urlText();
  return html`<table class="plain-table" data-host>
    <thead><tr><th>${text.unicode}</th><th>${text.ascii}</th><th>${text.inPath}</th></tr></thead>
    <tbody translate="no">
      ${labels.map(
        ({ unicode, ascii, inPath }) => html`<tr>
          <td><bdi>${showText(unicode)}</bdi></td>
          <td>${ascii === null ? html`<span class="faulty">${text.refusedLabel}</span>` : html`<code>${ascii}</code>`}</td>
          <td><code class=${inPath === unicode ? "" : "escape"}>${inPath}</code></td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}
