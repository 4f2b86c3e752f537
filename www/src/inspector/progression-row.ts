// One row of the progression.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Step } from "../../../generated/types";
import { language } from "../messages/catalogue";
import { codecText } from "../messages/codec";
import { faultText } from "../messages/faults";
import { range } from "../text";
import { byteBox, codePoint, missingByte } from "./bytes";
import { type Lens, MODES, modesDiffer } from "./lens";
import { label, type Shown, showCharacter } from "./visible-text";

export function glyph(step: Step): Shown {
  return step.text === "" ? label(codecText().shift) : showCharacter(step.text);
}

function spelling(text: string, isEscape: boolean): Shown {
  return isEscape ? html`<span class="escape">${text}</span>` : showCharacter(text);
}

function outputCells(lens: Lens, step: Step, missing: number): Shown {
  const text = codecText();
  const isEncoding = lens.source.direction === "encode";
  const show = (output: string): Shown => spelling(output, output !== step.text && output !== " ");
  if (step.problem) {
    const brief = missing > 0 ? text.missing(missing) : faultText().codes[step.problem].brief;
    return html`<div role="gridcell" class="merged" aria-colspan="3">${show(step.outputs.form)} <span class="note">${brief}</span></div>`;
  }
  if (modesDiffer(step)) {
    return MODES.map(
      (mode) => html`<div role="gridcell"><span class="differs">${show(step.outputs[mode])}</span></div>`,
    );
  }
  const output = step.outputs.component;
  const note = output === lens.written(step) ? text.keptInAll : text.inAll;
  return html`<div role="gridcell" class="merged" aria-colspan="3">${isEncoding ? show(output) : glyph(step)} <span class="note">${note}</span></div>`;
}

function cells(lens: Lens, step: Step, index: number): TemplateResult {
  const missing = step.problem === "truncated" ? (lens.explain(index)?.missingBytes ?? 0) : 0;
  const written = lens.written(step);
  const pointCell = html`<div role="gridcell" class="point">${step.codePoint === null ? nothing : codePoint(step.codePoint)}</div>`;
  const bytesCell = html`<div role="gridcell" class="bytes">${step.bytes.map(byteBox)}${range(0, missing).map(() => missingByte())}</div>`;
  const isEncoding = lens.source.direction === "encode";
  const first = isEncoding ? glyph(step) : spelling(written, /%../.test(written));
  return html`<div role="gridcell" class="source"><span class=${step.problem ? "faulty" : ""}>${first}</span></div>
    ${isEncoding ? [pointCell, bytesCell] : [bytesCell, pointCell]}
    ${outputCells(lens, step, missing)}`;
}

/** All that a row's cells depend on. It does not change when the step merely moves. */
function factsOf(lens: Lens, step: Step): string {
  const { direction, options } = lens.source;
  const unplaced = { ...step, start: 0, end: 0 };
  return JSON.stringify([direction, options.charset, language(), lens.written(step), unplaced]);
}

/** Whether a row that was drawn earlier shows this step as it now is. */
export function showsStep(row: Element, lens: Lens, step: Step | undefined): boolean {
  return step !== undefined && Reflect.get(row, "facts") === factsOf(lens, step);
}

export function progressionRow(lens: Lens, step: Step, index: number, row: number): TemplateResult {
  const facts = factsOf(lens, step);
  return html`<div
    id="${lens.id}-step-${index}"
    class="row grapheme-${step.grapheme} ${index === lens.selected ? "selected" : ""}"
    role="row"
    aria-rowindex=${row + 2}
    aria-selected=${index === lens.pinned}
    data-step=${index}
    data-index=${index}
    .facts=${facts}
  >${guard([facts], () => cells(lens, step, index))}</div>`;
}
