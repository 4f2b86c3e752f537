// What happened between two texts, step by step.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ShownStory } from "../engine/tasks";
import type { StoryStep } from "../engine/types";
import { excerpt } from "../marks/excerpt";
import { namesOf } from "../runtimes/fit";
import { storyText, type Way } from "./story-words";

type Step = Omit<StoryStep, "after">;

const wordingOf = ({ code, manner }: Step): [string, string] =>
  storyText().steps[(manner.way as Way | null) ?? code];

const withCode = (wording: string): unknown[] =>
  wording.split("`").map((piece, at) => (at % 2 === 1 ? html`<code>${piece}</code>` : piece));

function charsetsOf({ manner }: Step): string {
  const [from, to] = manner.charsets;
  return from && to ? storyText().charsets(from, to) : "";
}

/** For a row of the table. */
export function stepInBrief(step: Step): TemplateResult {
  return html`${withCode(wordingOf(step)[0])}${storyText().stop}${charsetsOf(step)} `;
}

export function storySteps(steps: NonNullable<ShownStory["steps"]>): TemplateResult {
  const text = storyText();
  const item = (step: (typeof steps)[number]): TemplateResult => {
    const [title, advice] = wordingOf(step);
    const { parameters, fits } = step.manner;
    const [before, after] = fits.map((fit) => (fit ? namesOf(fit) : undefined));
    const names = parameters.slice(0, 4).join(", ") + (parameters.length > 4 ? ", …" : "");
    return html`<li data-story=${step.code}>
      <strong>${withCode(title)}</strong>${parameters.length > 0 ? text.parameters(names) : nothing}${text.stop}${charsetsOf(step)}
      ${text.fits(before, after)} ${withCode(advice)}
      <div class="story-after">${excerpt(step.after)}</div>
    </li>`;
  };
  return html`<ol class="story">${steps.map(item)}</ol>`;
}
