// The table of steps. Only the rows in view are built; spacers stand in for the rest.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { language } from "../messages/catalogue";
import { codecText } from "../messages/codec";
import { redraw } from "../redraw";
import { range } from "../text";
import { isOnScreen, redrawUnhurried, unhurried } from "../unhurried";
import { type Lens, MODES, pointerHandlers } from "./lens";
import { progressionRow, showsStep } from "./progression-row";

/** As in the style sheet. */
const ROWS_IN_VIEW = 10;
const SPARE_ROWS = 3;

/** Which steps have a row. */
interface Rows {
  count: number;
  indexOf(row: number): number;
  /** The row of a step or, if it is hidden, of the next one shown. */
  rowOf(index: number): number;
}

function allRows(lens: Lens): Rows {
  return { count: lens.count, indexOf: (row) => row, rowOf: (index) => index };
}

function changedRows({ changed }: Lens): Rows {
  return {
    count: changed.length,
    indexOf: (row) => changed[row] ?? 0,
    rowOf: (index) => changed.findLastIndex((shown) => shown < index) + 1,
  };
}

/** From the total, because the rounding of one row's height adds up over thousands. */
function rowHeight(table: Element): number {
  return (table.lastElementChild?.clientHeight ?? 0) / (Number(table.ariaRowCount) - 1) || 1;
}

function noteScroll(lens: Lens, table: Element): void {
  const firstRow = Math.floor(table.scrollTop / rowHeight(table));
  const moved = Math.abs(firstRow - lens.firstRow);
  if (moved < SPARE_ROWS - 1) return;
  lens.firstRow = firstRow;
  // The spare rows cover a small move, such as the one that follows a keystroke.
  if (moved < SPARE_ROWS) redrawUnhurried();
  else redraw();
}

function revealRow(lens: Lens, table: Element | null, row: number): void {
  if (!table) return;
  const height = rowHeight(table);
  const room = table.clientHeight - (table.firstElementChild?.clientHeight ?? 0);
  table.scrollTop = Math.min(row * height, Math.max(table.scrollTop, (row + 1) * height - room));
  noteScroll(lens, table);
}

function moveByKey(lens: Lens, rows: Rows, event: KeyboardEvent): void {
  const row = rows.rowOf(lens.pinned);
  const next = rows.indexOf(row) === lens.pinned ? row + 1 : row;
  const target = {
    ArrowUp: row - 1,
    ArrowLeft: row - 1,
    ArrowDown: next,
    ArrowRight: next,
    PageUp: row - ROWS_IN_VIEW,
    PageDown: row + ROWS_IN_VIEW,
    Home: 0,
    End: rows.count - 1,
  }[event.key];
  if (target === undefined || event.altKey) return;
  event.preventDefault();
  lens.select(rows.indexOf(Math.max(0, Math.min(target, rows.count - 1))));
}

function header(lens: Lens): TemplateResult {
  const text = codecText();
  const { direction, options } = lens.source;
  const cell = (name: string, kind: string): TemplateResult =>
    html`<div role="columnheader" class=${kind}>${name}</div>`;
  const point = cell(text.codePoint, "point then");
  return html`<div class="row head" role="row" aria-rowindex="1">
    ${
      direction === "encode"
        ? [cell(text.character, "source"), point, cell(text.charsetBytes(options.charset), "bytes then")]
        : [cell(text.input, "source"), cell(text.bytes, "bytes then"), point]
    }
    ${MODES.map((mode) => cell(text.modes[mode], mode === "component" ? "then" : ""))}
  </div>`;
}

export interface Hiding {
  isOn: boolean;
  set(isOn: boolean): void;
}

function tableFoot(lens: Lens, { isOn, set }: Hiding): TemplateResult {
  return html`<div class="table-foot">
    <label class="check">
      <input type="checkbox" .checked=${isOn} @change=${() => set(!isOn)}>
      ${codecText().hideUnchanged(lens.count - lens.changed.length)}
    </label>
    <span><span class="differs" aria-hidden="true">&emsp;</span> ${codecText().differs}</span>
  </div>`;
}

function rowsOf(lens: Lens, hiding?: Hiding): Rows {
  return hiding?.isOn ? changedRows(lens) : allRows(lens);
}

function table(lens: Lens, hiding?: Hiding): TemplateResult {
  const id = `${lens.id}-table`;
  const rows = rowsOf(lens, hiding);
  const from = Math.max(0, Math.min(lens.firstRow, rows.count - ROWS_IN_VIEW) - SPARE_ROWS);
  const to = Math.min(rows.count, from + ROWS_IN_VIEW + 2 * SPARE_ROWS + 1);
  const indices = range(from, to).map(rows.indexOf);
  const pointer = pointerHandlers(lens);
  const { direction, options } = lens.source;
  lens.onMove(id, () => revealRow(lens, document.getElementById(id), rows.rowOf(lens.pinned)));
  return html`<div
      id=${id}
      class="table"
      role="grid"
      tabindex="0"
      aria-label=${codecText().progression}
      aria-rowcount=${rows.count + 1}
      aria-activedescendant=${indices.includes(lens.pinned) ? `${lens.id}-step-${lens.pinned}` : nothing}
      @scroll=${(event: Event) => noteScroll(lens, event.currentTarget as Element)}
      @keydown=${(event: KeyboardEvent) => moveByKey(lens, rows, event)}
      @click=${pointer.click}
      @pointermove=${pointer.move}
      @pointerleave=${pointer.leave}
    >
      ${guard([language(), direction, options.charset], () => header(lens))}
      <div class="rows" role=${to > from ? "rowgroup" : "presentation"} translate="no" .style=${`padding-block: calc(${from} * var(--row)) calc(${rows.count - to} * var(--row))`}>
        ${repeat(
          lens.steps(indices),
          (_, at) => lens.keyOf(indices[at] as number),
          (step, at) => progressionRow(lens, step, indices[at] as number, from + at),
        )}
      </div>
    </div>
    ${hiding ? tableFoot(lens, hiding) : nothing}`;
}

/** In a low window only the table's first rows show, and typing changes those further down. */
function wouldShowChange(card: Element, lens: Lens, hiding?: Hiding): boolean {
  if (!isOnScreen(card)) return false;
  if ((card.firstElementChild?.getBoundingClientRect().bottom ?? 0) < innerHeight) return true;
  const rows = rowsOf(lens, hiding);
  const shown = [...card.querySelectorAll("[data-step]")].filter(isOnScreen);
  const numbers = shown.map((row) => Number(row.ariaRowIndex) - 2);
  if (numbers.some((number) => number >= rows.count)) return true;
  const indices = numbers.map(rows.indexOf);
  const steps = lens.steps(indices);
  return (
    indices.includes(lens.selected) ||
    shown.some((row, at) => row.matches(".selected") || !showsStep(row, lens, steps[at]))
  );
}

export function progression(lens: Lens, hiding?: Hiding): TemplateResult {
  const content = unhurried(
    () => table(lens, hiding),
    (card) => wouldShowChange(card, lens, hiding),
  );
  return html`<div class="card progression ${lens.source.direction}">${content}</div>`;
}
