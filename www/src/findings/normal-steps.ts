import { html, nothing, type TemplateResult } from "lit-html";
import type { NormalizeStep } from "../../../generated/types";
import { compareText } from "../messages/compare";
import { excerptAround } from "../text";
import { beforeAndAfter } from "./excerpt";

/** The steps of a normalisation, each with before and after. */
export function normalSteps(steps: NormalizeStep[], side?: string): TemplateResult[] {
  return steps.map(
    ({ kind, before, after, beforeSpan, afterSpan }) => html`<li data-normal-step=${kind}>
      <span>${side ? html`<span class="aside">${side}</span> ` : nothing}${compareText().steps[kind]}</span>
      ${beforeAndAfter([excerptAround(before, beforeSpan, 20), excerptAround(after, afterSpan, 20)])}
    </li>`,
  );
}
