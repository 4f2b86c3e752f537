// One row of the progression.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clip, range } from "../engine/text";
import type { Trace } from "../engine/trace";
import type { Step } from "../engine/types";
import { byteBox, codePoint, missingByte } from "../marks/bytes";
import { label, type Shown, showCharacter, showText } from "../marks/visible-text";
import { language } from "../ui/language";
import type { Inspection } from "./inspection";
import { MODES, modesDiffer } from "./modes";
import type { Row } from "./rows";
import { codecText } from "./words";

const FOLD_PREVIEW = 60;

export function glyph(step: Step): Shown {
  return step.text === "" ? label(codecText().shift) : showCharacter(step.text);
}

function spelling(text: string, isEscape: boolean): Shown {
  return isEscape ? html`<span class="escape">${text}</span>` : showCharacter(text);
}

function outputCells(trace: Trace, step: Step, missing: number): Shown {
  const text = codecText();
  const isEncoding = trace.source.direction === "encode";
  const show = (output: string): Shown => spelling(output, output !== step.text && output !== " ");
  if (step.problem) {
    const brief = missing > 0 ? text.missing(missing) : text.problems[step.problem];
    return html`<div role="gridcell" class="merged" aria-colspan="3">${show(step.outputs.form)} <span class="note">${brief}</span></div>`;
  }
  if (modesDiffer(step)) {
    return MODES.map(
      (mode) =>
        html`<div role="gridcell" data-mode=${text.modes[mode]}><span class="differs">${show(step.outputs[mode])}</span></div>`,
    );
  }
  const output = step.outputs.component;
  const note = output === trace.written(step) ? text.keptInAll : text.inAll;
  return html`<div role="gridcell" class="merged" aria-colspan="3">${isEncoding ? show(output) : glyph(step)} <span class="note">${note}</span></div>`;
}

function cells(trace: Trace, step: Step, index: number): TemplateResult {
  const missing = step.problem === "truncated" ? (trace.explain(index)?.missingBytes ?? 0) : 0;
  const written = trace.written(step);
  const pointCell = html`<div role="gridcell" class="point">${step.codePoint === null ? nothing : codePoint(step.codePoint)}</div>`;
  const bytesCell = html`<div role="gridcell" class="bytes">${step.bytes.map(byteBox)}${range(0, missing).map(() => missingByte())}</div>`;
  const isEncoding = trace.source.direction === "encode";
  const first = isEncoding ? glyph(step) : spelling(written, /%../.test(written));
  return html`<div role="gridcell" class="source"><span class=${step.problem ? "faulty" : ""}>${first}</span></div>
    ${isEncoding ? [pointCell, bytesCell] : [bytesCell, pointCell]}
    ${outputCells(trace, step, missing)}`;
}

function foldCell(trace: Trace, { index, length }: Row): TemplateResult {
  const start = trace.output("component", index, index + Math.min(length, FOLD_PREVIEW + 1));
  return html`<div role="gridcell" class="fold" aria-colspan="6">
    <span class="note">${codecText().folded(length)}</span> <bdi>${showText(clip(start, FOLD_PREVIEW))}</bdi>
  </div>`;
}

export const rowId = ({ id }: Inspection, index: number): string => `${id}-step-${index}`;

export function progressionRow(inspection: Inspection, row: Row, number: number): unknown {
  const { trace, selection } = inspection;
  const { index } = row;
  const [step] = trace.steps([index]);
  if (!step) return nothing;
  if (row.length > 1)
    return html`<div class="row" role="row" aria-rowindex=${number + 2} data-fold=${index}>${foldCell(trace, row)}</div>`;
  const { direction, options } = trace.source;
  // All that the cells depend on. It does not change when the step merely moves.
  const facts = [direction, options.charset, language(), trace.written(step)];
  const unplaced = JSON.stringify({ ...step, start: 0, end: 0 });
  return html`<div
    id=${rowId(inspection, index)}
    class="row grapheme-${step.grapheme} ${index === selection.lit ? "selected" : ""}"
    role="row"
    aria-rowindex=${number + 2}
    aria-selected=${index === selection.pinned}
    data-step=${index}
  >${guard([...facts, unplaced], () => cells(trace, step, index))}</div>`;
}
