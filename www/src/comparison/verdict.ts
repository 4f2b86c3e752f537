// The outcome of a comparison, and the story behind it.

import "./comparison.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { ShownComparison, ShownStory } from "../engine/tasks";
import { normalSteps } from "./normal-steps";
import { storySteps } from "./story";
import { compareText } from "./words";

const SIGNS = { identical: "=", equivalent: "≡", different: "≠" };

export interface VerdictSetup {
  story: ShownStory | "searching" | undefined;
  /** For a story that runs backwards. */
  swap?(): void;
  /** Stands at the foot of the card. */
  offer?: unknown;
}

export function verdictSummary({ verdict }: ShownComparison, story: VerdictSetup["story"]): string {
  const text = compareText();
  const summary = text.summaries[verdict];
  if (verdict === "identical" || !story) return summary;
  if (story === "searching") return verdict === "different" ? text.searching : summary;
  const told = story.steps && (story.isBackwards ? text.backwards : text.exact(story.steps.length));
  if (verdict === "equivalent") return `${summary} ${told ?? ""}`;
  return told ?? (story.stoppedEarly ? text.stoppedEarly : text.noStory);
}

export function verdictCard(
  comparison: ShownComparison,
  { story, swap, offer }: VerdictSetup,
): TemplateResult {
  const text = compareText();
  const { verdict } = comparison;
  const told = story === "searching" ? undefined : story;
  const steps = comparison.normalSteps.flatMap((side, at) => normalSteps(side, text.sides[at]));
  return html`<div class="card panel verdict ${verdict}" data-verdict=${verdict} aria-busy=${story === "searching"}>
    <p class="verdict-line">
      <strong><span aria-hidden="true">${SIGNS[verdict]}</span> ${text.verdicts[verdict]}</strong>
      ${verdictSummary(comparison, story)}
      ${told?.isBackwards ? html`<button type="button" @click=${swap}>${text.swap}</button>` : nothing}
    </p>
    ${verdict === "equivalent" ? html`<p class="caution">${text.warning}</p>` : nothing}
    ${told?.steps?.length ? storySteps(told.steps) : nothing}
    ${steps.length > 0 ? html`<h3>${text.stepsTaken}</h3><ol class="normal-steps">${steps}</ol>` : nothing}
    ${offer}
  </div>`;
}
