// The progression, which is the table of steps, and the panel beside it.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { TraceSource } from "../engine/trace";
import { language } from "../ui/language";
import { rowForKey, rowUnder, virtualTable } from "../ui/virtual-table";
import type { Inspection } from "./inspection";
import { MODES } from "./modes";
import { progressionRow, rowId } from "./progression-row";
import { codecText } from "./words";

function header({ direction, options }: TraceSource): TemplateResult[] {
  const text = codecText();
  const cell = (name: string, kind: string): TemplateResult =>
    html`<div role="columnheader" class=${kind}>${name}</div>`;
  const point = cell(text.codePoint, "point then");
  const stages =
    direction === "encode"
      ? [cell(text.character, "source"), point, cell(text.charsetBytes(options.charset), "bytes then")]
      : [cell(text.input, "source"), cell(text.bytes, "bytes then"), point];
  return [
    ...stages,
    ...MODES.map((mode) => cell(text.modes[mode], mode === "component" ? "output then" : "output")),
  ];
}

function moveByKey(inspection: Inspection, event: KeyboardEvent): void {
  const { rows, selection } = inspection;
  const row = rows.rowOf(selection.pinned);
  // A hidden step lies just above the row that stands for it.
  const isAbove = rows.at(row).index !== selection.pinned && /Down|Right/.test(event.key);
  const target = rowForKey(event, isAbove ? row - 1 : row, rows.count);
  if (target === undefined) return;
  // The keys walk through a fold from its near end, and Home and End go to its far one.
  const { index, length } = rows.at(target);
  const isFromBelow = event.key === "End" || (target < row && event.key !== "Home");
  selection.select(isFromBelow ? index + length - 1 : index);
}

/** The table of steps beside the panel for the selected one. `foot` stands under the table. */
export function inspector(inspection: Inspection, foot?: unknown): TemplateResult {
  const { trace, selection, window } = inspection;
  if (trace.count === 0) return html`<p class="hint">${codecText().empty}</p>`;
  const rows = window.rows.map(inspection.rows.at);
  // One crossing into wasm for them all.
  trace.steps(rows.map(({ index }) => index));
  const stepUnder = (event: Event): number | undefined => {
    const row = rows[rowUnder(event) - window.from];
    return row?.length === 1 ? row.index : undefined;
  };
  const isPinnedBuilt = rows.some(({ index }) => index === selection.pinned);
  const { direction, options } = trace.source;
  const table = virtualTable({
    label: codecText().progression,
    window,
    header: guard([language(), direction, options.charset], () => header(trace.source)),
    rows,
    keyOf: ({ index }) => inspection.keyOf(index),
    draw: (row, number) => progressionRow(inspection, row, number),
    activeId: isPinnedBuilt ? rowId(inspection, selection.pinned) : undefined,
    onKey: (event) => moveByKey(inspection, event),
    onSelect: (number) => inspection.selectRow(number),
    onPointer: (event) => selection.followPointer(event, () => stepUnder(event)),
  });
  return html`<div class="inspector">
    <div class="card progression ${direction}">${table}${foot && html`<div class="table-foot">${foot}</div>`}</div>
    ${inspection.panel.value?.detail(inspection)}
  </div>`;
}
