// The text of one result, marked step by step.

import { html, type TemplateResult } from "lit-html";
import type { Step } from "../../../generated/types";
import { codecText } from "../messages/codec";
import { redraw } from "../redraw";
import { range } from "../text";
import { type Lens, modesDiffer, pointerHandlers, type ShownMode } from "./lens";
import { type Shown, showText } from "./visible-text";

/** Above this many steps a result is cut into chunks, and the browser lays out only those in view. */
const WHOLE_LIMIT = 600;
const CHUNK = 200;

function stepClasses(lens: Lens, step: Step, index: number, mode: ShownMode): string {
  const isEscape = lens.source.direction === "encode" && step.outputs[mode] !== step.text;
  const classes = [
    isEscape && "escape",
    step.problem ? "faulty" : modesDiffer(step) && "differs",
    index === lens.selected && "selected",
  ];
  return classes.filter(Boolean).join(" ");
}

function markedSteps(lens: Lens, mode: ShownMode, from: number, to: number): Shown {
  let isInEmoji = false;
  return lens.steps(range(from, Math.min(to, lens.count))).map((step, at) => {
    if (step.grapheme === "whole") isInEmoji = false;
    if (step.grapheme === "first") isInEmoji = /^[\p{Extended_Pictographic}#*0-9]/u.test(step.text);
    const output = step.outputs[mode];
    const index = from + at;
    return html`<span class=${stepClasses(lens, step, index, mode)} data-index=${index}>${isInEmoji ? output : showText(output)}</span>`;
  });
}

function chunk(lens: Lens, mode: ShownMode, number: number): TemplateResult {
  const key = `${mode} ${number}`;
  const [from, to] = [number * CHUNK, (number + 1) * CHUNK];
  const isMarked = lens.visibleChunks.has(key) || Math.floor(lens.pinned / CHUNK) === number;
  const noteVisibility = (event: ContentVisibilityAutoStateChangeEvent): void => {
    // Selecting the result unskips every chunk, and redrawing them would undo the selection.
    if (getSelection()?.containsNode(event.target as Node, true) && getSelection()?.type === "Range") return;
    lens.visibleChunks[event.skipped ? "delete" : "add"](key);
    redraw();
  };
  return html`<span class="chunk" @contentvisibilityautostatechange=${noteVisibility}>${isMarked ? markedSteps(lens, mode, from, to) : lens.output(mode, from, to)}</span>`;
}

function revealSelection(id: string): void {
  const box = document.getElementById(id);
  const selected = box?.querySelector(".selected");
  if (!box || !selected) return;
  const [outer, inner] = [box.getBoundingClientRect(), selected.getBoundingClientRect()];
  if (inner.top < outer.top) box.scrollTop += inner.top - outer.top;
  else if (inner.bottom > outer.bottom) box.scrollTop += inner.bottom - outer.bottom;
}

/** A box whose text content is exactly the result. */
export function resultText(lens: Lens, mode: ShownMode): TemplateResult {
  const id = `${lens.id}-${mode}`;
  const pointer = pointerHandlers(lens);
  lens.onMove(id, () => revealSelection(id));
  const moveByKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.shiftKey || event.altKey) return;
    event.preventDefault();
    lens.select(lens.pinned + step);
  };
  const content =
    lens.count <= WHOLE_LIMIT
      ? markedSteps(lens, mode, 0, lens.count)
      : range(0, Math.ceil(lens.count / CHUNK)).map((number) => chunk(lens, mode, number));
  return html`<div
    id=${id}
    class="result-text"
    data-result=${mode}
    role="group"
    aria-label=${codecText().modes[mode]}
    tabindex="0"
    translate="no"
    @click=${pointer.click}
    @pointermove=${pointer.move}
    @pointerleave=${pointer.leave}
    @keydown=${moveByKey}
  >${content}</div>`;
}
