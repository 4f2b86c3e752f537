// The text of one result, marked step by step.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { range } from "../engine/text";
import type { Run } from "../engine/types";
import { type Shown, showText } from "../marks/visible-text";
import { onceDrawn } from "../ui/once-drawn";
import { type Chunk, holds } from "./chunks";
import type { Inspection } from "./inspection";
import { isSelecting } from "./long-result";
import type { ShownMode } from "./modes";
import { offsetAtPointer } from "./pointed-text";
import { codecText } from "./words";

/** The browser skips chunks that are out of view. Each still costs a little in every frame, so they are grouped. */
const GROUP = 8;

function markedRun({ look, outputs }: Run, mode: ShownMode, isShort: boolean): Shown {
  const text = outputs[mode];
  // Where the modes differ, this one may have kept the character.
  const isEscape = look.escape && (!look.differs || mode === "form" || text.includes("%"));
  const emphasis = look.faulty ? "faulty" : look.differs ? "differs" : "";
  const classes = `${isEscape ? "escape" : ""} ${emphasis} ${look.selected ? "selected" : ""}`.trim();
  // A node for each escape would slow typing in a long result, so there a line ends only between characters.
  if (/^(%[0-9a-f]{2})+$/i.test(text))
    return html`<span class="escapes ${classes}">${text.match(isShort ? /%../g : /%..(%[89ab].){0,3}/gi)?.map((one) => html`${one}<wbr>`)}</span>`;
  return html`<span class=${classes}>${showText(text)}</span>`;
}

/** The step that is under the pointer, if any is. */
function stepAtPointer(
  { trace, result }: Inspection,
  mode: ShownMode,
  event: PointerEvent,
): number | undefined {
  const element = (event.target as Element).closest<HTMLElement>(".chunk");
  const chunk = result.chunks[Number(element?.dataset.index)];
  const offset = element && offsetAtPointer(element, event);
  if (!chunk || typeof offset !== "number") return undefined;
  let passed = 0;
  const found = trace.steps(range(chunk.from, chunk.to)).findIndex(({ outputs }) => {
    passed += outputs[mode].length;
    return passed > offset;
  });
  return chunk.from + Math.max(0, found);
}

function drawChunk({ trace, result, selection }: Inspection, mode: ShownMode, number: number): unknown {
  const chunk = result.chunks[number] as Chunk;
  const isPinned = holds(chunk, selection.pinned);
  const runs = result.runsOf(number, mode, selection.pinned);
  return guard([mode, isPinned, result.chunks.length === 1, runs ?? chunk], () => {
    const content =
      runs?.map((run) => markedRun(run, mode, result.chunks.length === 1)) ??
      trace.output(mode, chunk.from, chunk.to);
    return html`<span class="chunk" data-index=${number} ?data-pinned=${isPinned}>${content}</span>`;
  });
}

function chunkGroups(inspection: Inspection, mode: ShownMode): TemplateResult[] {
  const { chunks } = inspection.result;
  return range(0, Math.ceil(chunks.length / GROUP)).map((group) => {
    const numbers = range(group * GROUP, Math.min(chunks.length, (group + 1) * GROUP));
    const isPinned = numbers.some((number) => holds(chunks[number] as Chunk, inspection.selection.pinned));
    return html`<span class="chunk-group" ?data-pinned=${isPinned} .style=${`--chunks: ${numbers.length}`}>${numbers.map((number) => drawChunk(inspection, mode, number))}</span>`;
  });
}

function revealSelection(box: Element): void {
  const selected = box.querySelector(".selected");
  if (!selected || box.closest(".folded")) return;
  const [outer, inner] = [box.getBoundingClientRect(), selected.getBoundingClientRect()];
  if (inner.top < outer.top) box.scrollTop += inner.top - outer.top;
  else if (inner.bottom > outer.bottom) box.scrollTop += inner.bottom - outer.bottom;
}

/** A box whose text content is exactly the result. */
export function resultText(inspection: Inspection, mode: ShownMode): TemplateResult {
  const { selection, result } = inspection;
  const pick = (event: PointerEvent): void => {
    if (!isSelecting()) selection.select(stepAtPointer(inspection, mode, event) ?? selection.pinned);
  };
  const follow = (event: PointerEvent): void => {
    if (!isSelecting()) selection.followPointer(event, () => stepAtPointer(inspection, mode, event));
  };
  const moveByKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.shiftKey || event.altKey) return;
    event.preventDefault();
    selection.select(selection.pinned + step);
  };
  const content = result.chunks.length > 1 ? chunkGroups(inspection, mode) : drawChunk(inspection, mode, 0);
  return html`<div
    class="result-text"
    data-result=${mode}
    role="group"
    aria-label=${codecText().modes[mode]}
    tabindex="0"
    translate="no"
    @click=${pick}
    @pointermove=${follow}
    @pointerleave=${follow}
    @keydown=${moveByKey}
    ${onceDrawn(selection.pick, revealSelection)}
    ${onceDrawn(content, (box) => result.watch(mode, box))}
  >${content}</div>`;
}
