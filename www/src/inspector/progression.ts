// The table of steps.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { TraceSource } from "../engine/trace";
import { language } from "../ui/language";
import { rowForKey, virtualTable } from "../ui/virtual-table";
import type { Inspection } from "./inspection";
import { MODES } from "./modes";
import { progressionRow, rowId } from "./progression-row";
import { codecText } from "./words";

function header({ direction, options }: TraceSource): TemplateResult {
  const text = codecText();
  const cell = (name: string, kind: string): TemplateResult =>
    html`<div role="columnheader" class=${kind}>${name}</div>`;
  const point = cell(text.codePoint, "point then");
  return html`<div class="row head" role="row" aria-rowindex="1">
    ${
      direction === "encode"
        ? [cell(text.character, "source"), point, cell(text.charsetBytes(options.charset), "bytes then")]
        : [cell(text.input, "source"), cell(text.bytes, "bytes then"), point]
    }
    ${MODES.map((mode) => cell(text.modes[mode], mode === "component" ? "output then" : "output"))}
  </div>`;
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

export function progression(inspection: Inspection, foot?: unknown): TemplateResult {
  const { trace, selection, window } = inspection;
  const rows = window.rows.map((number) => ({ ...inspection.rows.at(number), number }));
  // One crossing into wasm for them all.
  trace.steps(rows.map(({ index }) => index));
  const rowUnder = ({ target }: PointerEvent): (typeof rows)[number] | undefined => {
    const number = Number((target as Element).closest("[aria-rowindex]")?.getAttribute("aria-rowindex")) - 2;
    return rows.find((row) => row.number === number);
  };
  const { direction, options } = trace.source;
  const table = virtualTable({
    label: codecText().progression,
    window,
    header: guard([language(), direction, options.charset], () => header(trace.source)),
    rows,
    keyOf: ({ index }) => inspection.keyOf(index),
    draw: (row) => progressionRow(inspection, row, row.number),
    activeId: rows.some(({ index }) => index === selection.pinned)
      ? rowId(inspection, selection.pinned)
      : undefined,
    onKey: (event) => moveByKey(inspection, event),
    onClick(event) {
      const row = rowUnder(event);
      if (row) inspection.selectRow(row.number);
    },
    onPointer: (event) =>
      selection.followPointer(event, () => {
        const row = rowUnder(event);
        return row?.length === 1 ? row.index : undefined;
      }),
  });
  return html`<div class="card progression ${direction}">${table}${foot && html`<div class="table-foot">${foot}</div>`}</div>`;
}
