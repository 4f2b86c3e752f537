import type { ShownNormalStep } from "../../engine/tasks";
import "./normal-steps.css";
import { html, type TemplateResult } from "lit-html";
import { beforeAndAfter } from "../../marks/excerpt";
import { urlText } from "./words";

/** The steps of a normalisation, each with before and after. */
export function normalSteps(steps: ShownNormalStep[]): TemplateResult[] {
  return steps.map(
    ({ kind, change }) => html`<li data-normal-step=${kind}>
      <span>${urlText().steps[kind]}</span>
      ${beforeAndAfter(change)}
    </li>`,
  );
}
