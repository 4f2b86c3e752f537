import { html, nothing, type TemplateResult } from "lit-html";
import type { Step } from "../../../engine/types";
import { byteBox } from "../../../marks/bytes";
import { showCharacter } from "../../../marks/visible-text";
import { stepButton } from "../../../ui/fields";
import { learnText } from "../words";
import type { Example } from "./editable";

/** One byte of the text, and what the encoder writes for it. */
interface Stop {
  step: Step;
  indexInStep: number;
  output: string;
}

function stopsOf(steps: Step[]): Stop[] {
  const outputsOf = (step: Step): string[] => step.outputs.component.match(/%..|./g) ?? [];
  return steps.flatMap((step) =>
    outputsOf(step).map((output, indexInStep) => ({ step, indexInStep, output })),
  );
}

function commentOn({ step, indexInStep, output }: Stop): string {
  const text = learnText();
  if (indexInStep > 0) return text.nextOfCharacter;
  if (step.bytes.length > 1) return text.leadByte(step.bytes.length - 1);
  return output === step.text ? text.keptByte : text.escapedByte;
}

function walkthrough(steps: Step[], wanted: number, moveTo: (position: number) => void): unknown {
  const text = learnText();
  const stops = stopsOf(steps);
  const position = Math.max(0, Math.min(wanted, stops.length - 1));
  const current = stops[position];
  if (!current) return nothing;
  const moveButton = (label: string, target: number): TemplateResult =>
    stepButton(label, target in stops && (() => moveTo(target)));
  const character = (step: Step): TemplateResult => html`<div>
    ${showCharacter(step.text)}
    <div>${step.bytes.map((byte, at) => html`<span aria-current=${step === current.step && at === current.indexInStep}>${byteBox(byte)}</span>`)}</div>
  </div>`;
  return html`<div class="actions">${moveButton(text.previousByte, position - 1)}${moveButton(text.nextByte, position + 1)}</div>
    <div class="card panel">
      <div class="byte-strip" translate="no">${steps.map(character)}</div>
      <p aria-live="polite"><strong>${text.byteOf(position + 1, stops.length)}</strong> ${commentOn(current)}</p>
      <p class="stage-name">${text.soFar}</p>
      <code class="wrapped so-far" translate="no">${stops.slice(0, position).map(({ output }) => output)}<mark>${current.output}</mark></code>
    </div>`;
}

export const walkthroughExample: Example = (example, { core }, host) => {
  let position = 0;
  const moveTo = (target: number): void => {
    position = target;
    host.redraw();
  };
  return () => example.above(() => walkthrough(core.trace(example.text), position, moveTo));
};
