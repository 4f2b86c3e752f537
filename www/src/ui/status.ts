import { html, type TemplateResult } from "lit-html";
import { commonText } from "./words";

/** Stands where a result will be. `share` is how much of the work is done, from 0 to 1. */
export function waiting(message: string, share?: number): TemplateResult {
  return html`<label class="hint waiting">${share === undefined ? html`<progress></progress>` : html`<progress value=${share}></progress>`}${message}</label>`;
}

export function failure(message: string, retry: () => void, otherAction?: TemplateResult): TemplateResult {
  return html`<div class="card finding error" role="alert">
    <p>${message}</p>
    <div class="actions">${otherAction}<button type="button" @click=${retry}>${commonText().retry}</button></div>
  </div>`;
}
