import { html, type TemplateResult } from "lit-html";
import { codecText } from "../messages/codec";
import { detail } from "./detail";
import type { Lens } from "./lens";
import { type Hiding, progression } from "./progression";

/** The table of steps beside the panel for the selected one. */
export function inspector(lens: Lens, hiding?: Hiding): TemplateResult {
  if (lens.count === 0) return html`<p class="hint">${codecText().empty}</p>`;
  return html`<div class="inspector">${progression(lens, hiding)}${detail(lens)}</div>`;
}
