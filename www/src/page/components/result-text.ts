// The text of one result, marked step by step.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Run } from "../../../generated/types";
import { codecText } from "../messages/codec";
import { afterDraw } from "../redraw";
import { range } from "../text";
import { type Chunk, holds } from "./chunks";
import { chunkNumber, chunksInView, watchChunks } from "./chunks-in-view";
import { type Lens, pointerHandlers, type ShownMode } from "./lens";
import { offsetAtPointer } from "./pointed-text";
import { showText } from "./visible-text";

/** The browser skips chunks that are out of view. Each still costs a little in every frame, so they are grouped. */
const GROUP = 8;

function markedSteps(lens: Lens, mode: ShownMode, chunk: Chunk): unknown {
  const runs = lens.runs(chunk);
  const drawRun = ({ offset, look, outputs }: Run): TemplateResult => {
    const text = outputs[mode];
    // Where the modes differ, this one may have kept the character.
    const isEscape = look.escape && (!look.differs || mode === "form" || text.includes("%"));
    const emphasis = look.faulty ? "faulty" : look.differs ? "differs" : "";
    const classes = `${isEscape ? "escape" : ""} ${emphasis} ${look.selected ? "selected" : ""}`;
    return html`<span class=${classes} data-index=${offset}>${showText(text)}</span>`;
  };
  return guard([runs], () => {
    // Typing adds runs at the selection. Counted from the far end, those after it keep their elements.
    const lit = runs.findIndex(({ look }) => look.selected);
    return repeat(runs, (_, at) => (lit < 0 || at <= lit ? at : at - runs.length), drawRun);
  });
}

/** The step of a run that is under the pointer. */
function stepAtPoint(lens: Lens, mode: ShownMode, run: Element, offset: number, event: PointerEvent): number {
  const chunk = lens.chunks[chunkNumber(run.closest(".chunk"))] as Chunk;
  const from = chunk.from + offset;
  let remaining = offsetAtPointer(run, event);
  const steps = lens.steps(range(from, chunk.to));
  const found = steps.findIndex(({ outputs }) => {
    remaining -= outputs[mode].length;
    return remaining < 0;
  });
  return from + Math.max(0, found);
}

function drawChunk(lens: Lens, mode: ShownMode, number: number, isInView: boolean): unknown {
  const chunk = lens.chunks[number] as Chunk;
  const isPinned = holds(chunk, lens.pinned);
  const isMarked = isPinned || isInView;
  return guard(
    [lens, mode, isPinned, isMarked ? lens.runs(chunk) : chunk],
    () =>
      html`<span class="chunk" data-number=${number} ?data-pinned=${isPinned}>${isMarked ? markedSteps(lens, mode, chunk) : lens.output(mode, chunk.from, chunk.to)}</span>`,
  );
}

function chunkGroups(lens: Lens, mode: ShownMode, id: string): TemplateResult[] {
  const inView = chunksInView(document.getElementById(id));
  afterDraw(() => watchChunks(document.getElementById(id)));
  const { chunks } = lens;
  return range(0, Math.ceil(chunks.length / GROUP)).map((group) => {
    const numbers = range(group * GROUP, Math.min(chunks.length, (group + 1) * GROUP));
    const isPinned = numbers.some((number) => holds(chunks[number] as Chunk, lens.pinned));
    return html`<span class="chunk-group" ?data-pinned=${isPinned} .style=${`--chunks: ${numbers.length}`}>${numbers.map((number) => drawChunk(lens, mode, number, inView?.has(number) ?? false))}</span>`;
  });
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
  const pointer = pointerHandlers(lens, (run, offset, event) => stepAtPoint(lens, mode, run, offset, event));
  lens.onMove(id, () => revealSelection(id));
  const moveByKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.shiftKey || event.altKey) return;
    event.preventDefault();
    lens.select(lens.pinned + step);
  };
  const content =
    lens.chunks.length > 1
      ? chunkGroups(lens, mode, id)
      : lens.chunks.map((chunk) => markedSteps(lens, mode, chunk));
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
