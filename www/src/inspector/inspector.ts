import { html, type TemplateResult } from "lit-html";
import type { Inspection } from "./inspection";
import { progression } from "./progression";
import { codecText } from "./words";

/** The table of steps beside the panel for the selected one. `foot` stands under the table. */
export function inspector(inspection: Inspection, foot?: unknown): TemplateResult {
  if (inspection.trace.count === 0) return html`<p class="hint">${codecText().empty}</p>`;
  return html`<div class="inspector">${progression(inspection, foot)}${inspection.panel.value?.detail(inspection)}</div>`;
}
