import "./normal-steps.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { excerptAround } from "../engine/text";
import type { NormalizeStep } from "../engine/types";
import { beforeAndAfter } from "../marks/excerpt";
import { compareText } from "./words";

/** The steps of a normalisation, each with before and after. */
export function normalSteps(steps: NormalizeStep[], side?: string): TemplateResult[] {
  return steps.map(
    ({ kind, before, after, beforeSpan, afterSpan }) => html`<li data-normal-step=${kind}>
      <span>${side ? html`<span class="aside">${side}</span> ` : nothing}${compareText().steps[kind]}</span>
      ${beforeAndAfter([excerptAround(before, beforeSpan, 20), excerptAround(after, afterSpan, 20)])}
    </li>`,
  );
}
