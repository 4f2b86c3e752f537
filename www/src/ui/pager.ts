import { html, type TemplateResult } from "lit-html";
import { stepButton } from "./fields";
import { commonText } from "./words";

type GoTo = (page: number) => void;

/** `description` says which stretch is shown. */
export function pager(description: string, page: number, pageCount: number, go: GoTo): TemplateResult {
  return html`<div class="pager">
    <p>${description}</p>
    <div class="actions">
      ${stepButton(commonText().previous, page > 0 && (() => go(page - 1)))}
      <input
        type="range"
        aria-label=${commonText().position}
        min="0"
        max=${pageCount - 1}
        .value=${String(page)}
        @change=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)}
      >
      ${stepButton(commonText().next, page + 1 < pageCount && (() => go(page + 1)))}
    </div>
  </div>`;
}
