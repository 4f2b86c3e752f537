// The outcome of a comparison, with its reasons.

import "./verdict.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { ShownComparison as Outcome } from "../engine/tasks";
import { byteBox } from "../marks/bytes";
import { excerpt } from "../marks/excerpt";
import { partName, partNames } from "../marks/part-name";
import { normalSteps } from "./normal-steps";
import { compareText } from "./verdict-words";

const SIGNS = { identical: "=", equivalent: "≡", different: "≠" };
const BYTES_SHOWN = 24;

export function verdictSummary({ verdict, part }: Outcome): string {
  const text = compareText();
  if (verdict !== "different") return text[verdict];
  if (!part || part.kind === "text") return text.different(undefined);
  const isPair = part.kind === "key" || part.kind === "value";
  return text.different(isPair ? `${partNames().query} / ${partName(part)}` : partName(part));
}

function difference({ sides }: Outcome): TemplateResult[] {
  const text = compareText();
  return sides.map(
    (side, at) => html`<div class="side">
      <span class="aside">${text.sides[at]}</span>
      ${excerpt(side.excerpt)}
      <span class="side-bytes">
        ${side.byteCount === 0 ? html`<span class="aside">${text.noBytes}</span>` : side.bytes.slice(0, BYTES_SHOWN).map(byteBox)}
        ${side.byteCount > BYTES_SHOWN ? html`<span class="aside">… ${text.moreBytes(side.byteCount)}</span>` : nothing}
      </span>
    </div>`,
  );
}

export function verdictCard(outcome: Outcome): TemplateResult {
  const text = compareText();
  const { verdict, causes, sides, isUnsearched } = outcome;
  const steps = sides.flatMap((side, at) => normalSteps(side.steps, text.sides[at]));
  return html`<div class="card panel verdict ${verdict}" data-verdict=${verdict}>
    <p class="verdict-line">
      <strong><span aria-hidden="true">${SIGNS[verdict]}</span> ${text.verdicts[verdict]}</strong>
      ${verdictSummary(outcome)}
    </p>
    ${verdict === "equivalent" ? html`<p class="caution">${text.warning}</p>` : nothing}
    ${verdict === "different" ? difference(outcome) : nothing}
    ${
      causes.length > 0
        ? html`<h3>${text.nearMatch}</h3>
          <ul>${causes.map((cause) => html`<li data-cause=${cause}>${text.causes[cause]}</li>`)}</ul>`
        : nothing
    }
    ${isUnsearched ? html`<p class="aside">${text.tooLongForCauses}</p>` : nothing}
    ${steps.length > 0 ? html`<h3>${text.stepsTaken}</h3><ol class="normal-steps">${steps}</ol>` : nothing}
  </div>`;
}
