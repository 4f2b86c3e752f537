// The text of one result, marked step by step.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Run } from "../../../generated/types";
import { codecText } from "../messages/codec";
import { redraw } from "../redraw";
import { range } from "../text";
import { isSelecting, type Lens, pointerHandlers, type ShownMode } from "./lens";
import { offsetAtPointer } from "./pointed-text";
import { showText } from "./visible-text";

/** Above this many steps a result is cut into chunks, and the browser lays out only those in view. */
const WHOLE_LIMIT = 500;
const CHUNK = 300;
/** Each chunk that is skipped still costs a little in every frame, so they are skipped in groups. */
const GROUP = 8;

function markedSteps(lens: Lens, mode: ShownMode, from: number, to: number): unknown {
  const runs = lens.runs(from, to);
  const drawRun = ({ from, look, outputs }: Run): TemplateResult => {
    const text = outputs[mode];
    // Where the modes differ, this one may have kept the character.
    const isEscape = look.escape && (!look.differs || mode === "form" || text.includes("%"));
    const emphasis = look.faulty ? "faulty" : look.differs ? "differs" : "";
    const classes = `${isEscape ? "escape" : ""} ${emphasis} ${look.selected ? "selected" : ""}`;
    return html`<span class=${classes} data-index=${from}>${showText(text)}</span>`;
  };
  return guard([runs], () => runs.map(drawRun));
}

/** The step of a run that is under the pointer. */
function stepAtPoint(lens: Lens, mode: ShownMode, run: Element, from: number, event: PointerEvent): number {
  let remaining = offsetAtPointer(run, event);
  const steps = lens.steps(range(from, Math.min(lens.count, from + WHOLE_LIMIT)));
  const found = steps.findIndex(({ outputs }) => {
    remaining -= outputs[mode].length;
    return remaining < 0;
  });
  return from + Math.max(0, found);
}

const pinnedChunk = (lens: Lens): number => Math.floor(lens.pinned / CHUNK);

function chunk(lens: Lens, mode: ShownMode, number: number): unknown {
  const key = `${mode} ${number}`;
  const [from, to] = [number * CHUNK, (number + 1) * CHUNK];
  const isPinned = pinnedChunk(lens) === number;
  // While pinned, a chunk gets no visibility events.
  if (isPinned) lens.visibleChunks.add(key);
  const isMarked = lens.visibleChunks.has(key);
  const noteVisibility = (event: ContentVisibilityAutoStateChangeEvent): void => {
    // Selecting the result unskips every chunk, and redrawing them would undo the selection.
    if (isSelecting()) return;
    lens.visibleChunks[event.skipped ? "delete" : "add"](key);
    if (!event.skipped && !isMarked) redraw();
  };
  return guard(
    [lens, mode, isPinned, isMarked ? lens.runs(from, to) : lens.edition(to)],
    () =>
      html`<span class="chunk" ?data-pinned=${isPinned} @contentvisibilityautostatechange=${noteVisibility}>${isMarked ? markedSteps(lens, mode, from, to) : lens.output(mode, from, to)}</span>`,
  );
}

function chunkGroups(lens: Lens, mode: ShownMode): TemplateResult[] {
  const count = Math.ceil(lens.count / CHUNK);
  return range(0, Math.ceil(count / GROUP)).map((group) => {
    const numbers = range(group * GROUP, Math.min(count, (group + 1) * GROUP));
    return html`<span class="chunk-group" ?data-pinned=${numbers.includes(pinnedChunk(lens))} .style=${`--chunks: ${numbers.length}`}>${numbers.map((number) => chunk(lens, mode, number))}</span>`;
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
  const pointer = pointerHandlers(lens, (run, from, event) => stepAtPoint(lens, mode, run, from, event));
  lens.onMove(id, () => revealSelection(id));
  const moveByKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.shiftKey || event.altKey) return;
    event.preventDefault();
    lens.select(lens.pinned + step);
  };
  const content =
    lens.count <= WHOLE_LIMIT ? markedSteps(lens, mode, 0, lens.count) : chunkGroups(lens, mode);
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
