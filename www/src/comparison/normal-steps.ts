import type { ShownNormalStep } from "../engine/tasks";
import "./normal-steps.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { beforeAndAfter } from "../marks/excerpt";
import { compareText } from "./words";

/** The steps of a normalisation, each with before and after. */
export function normalSteps(steps: ShownNormalStep[], side?: string): TemplateResult[] {
  return steps.map(
    ({ kind, change }) => html`<li data-normal-step=${kind}>
      <span>${side ? html`<span class="aside">${side}</span> ` : nothing}${compareText().steps[kind]}</span>
      ${beforeAndAfter(change)}
    </li>`,
  );
}
