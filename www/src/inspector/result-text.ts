// The text of one result, marked step by step.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Run } from "../../../generated/types";
import { codecText } from "../messages/codec";
import { afterDraw } from "../redraw";
import { range } from "../text";
import { type Chunk, holds } from "./chunks";
import { chunksInView, watchChunks } from "./chunks-in-view";
import { type Lens, pointerHandlers, type ShownMode } from "./lens";
import { markedText, type Stretch } from "./marked-text";
import { offsetAtPointer } from "./pointed-text";

/** The browser skips chunks that are out of view. Each still costs a little in every frame, so they are grouped. */
const GROUP = 8;

function stretchOf({ look, outputs }: Run, mode: ShownMode): Stretch {
  const text = outputs[mode];
  // Where the modes differ, this one may have kept the character.
  const isEscape = look.escape && (!look.differs || mode === "form" || text.includes("%"));
  const emphasis = look.faulty ? "faulty" : look.differs ? "differs" : "";
  return {
    text,
    classes: `${isEscape ? "escape" : ""} ${emphasis} ${look.selected ? "selected" : ""}`.trim(),
  };
}

/** The step of a chunk that is under the pointer, if any is. */
function stepAtPoint(
  lens: Lens,
  mode: ShownMode,
  text: Element,
  number: number,
  event: PointerEvent,
): number | undefined {
  const offset = offsetAtPointer(text, event);
  if (offset === undefined) return undefined;
  const { from, to } = lens.chunks[number] as Chunk;
  let passed = 0;
  const found = lens.steps(range(from, to)).findIndex(({ outputs }) => {
    passed += outputs[mode].length;
    return passed > offset;
  });
  return from + Math.max(0, found);
}

function drawChunk(lens: Lens, mode: ShownMode, number: number, isInView: boolean): unknown {
  const chunk = lens.chunks[number] as Chunk;
  const isPinned = holds(chunk, lens.pinned);
  const runs = isPinned || isInView ? lens.runs(chunk) : undefined;
  return guard([lens, mode, isPinned, runs ?? chunk], () => {
    const content = runs?.map((run) => stretchOf(run, mode)) ?? [
      { text: lens.output(mode, chunk.from, chunk.to) },
    ];
    return html`<span class="chunk" data-index=${number} ?data-pinned=${isPinned} ${markedText(content)}></span>`;
  });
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
  const pointer = pointerHandlers(lens, (text, number, event) =>
    stepAtPoint(lens, mode, text, number, event),
  );
  lens.onMove(id, () => revealSelection(id));
  const moveByKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.shiftKey || event.altKey) return;
    event.preventDefault();
    lens.select(lens.pinned + step);
  };
  const content = lens.chunks.length > 1 ? chunkGroups(lens, mode, id) : drawChunk(lens, mode, 0, true);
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
