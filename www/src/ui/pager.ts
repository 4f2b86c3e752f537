import { html, type TemplateResult } from "lit-html";
import { commonText } from "./words";

export interface Paging {
  /** Says which stretch is shown. */
  description: string;
  page: number;
  pageCount: number;
  go(page: number): void;
}

export function pager({ description, page, pageCount, go }: Paging): TemplateResult {
  // Not `disabled`, which would drop the focus on reaching an end.
  const stepButton = (label: string, target: number): TemplateResult => {
    const exists = target >= 0 && target < pageCount;
    return html`<button type="button" data-repeats aria-disabled=${!exists} @click=${() => exists && go(target)}>${label}</button>`;
  };
  return html`<div class="pager">
    <p>${description}</p>
    <div class="actions">
      ${stepButton(commonText().previous, page - 1)}
      <input
        type="range"
        aria-label=${commonText().position}
        min="0"
        max=${pageCount - 1}
        .value=${String(page)}
        @change=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)}
      >
      ${stepButton(commonText().next, page + 1)}
    </div>
  </div>`;
}
