// A table of any length. Only the rows in view are built, and padding stands in for the rest.

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { onceDrawn } from "./once-drawn";

/** As in the style sheet, where a row is `--row` tall. */
const IN_VIEW = 10;
const SPARE = 3;
/** Browsers limit an element's height. A longer table scrolls through several rows for each row's height. */
const MOST_SLOTS = 250_000;

const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(value, highest));

/** Which rows of a table are built. */
export class RowWindow {
  count = 0;
  #first = 0;
  /** The row to scroll to. A new object scrolls again. */
  target: { row: number } | undefined;

  constructor(private readonly onScroll: () => void) {}

  get from(): number {
    return Math.max(0, this.#first - SPARE);
  }

  get to(): number {
    return Math.min(this.count, this.#first + IN_VIEW + SPARE + 1);
  }

  get rows(): number[] {
    return Array.from({ length: this.to - this.from }, (_, at) => this.from + at);
  }

  get slots(): number {
    return Math.min(this.count, MOST_SLOTS);
  }

  /** How many rows' height lies above the built rows. */
  get slotsAbove(): number {
    return Math.max(0, Math.round(this.#first / this.#rowsPerSlot) - (this.#first - this.from));
  }

  get #rowsPerSlot(): number {
    return this.count > MOST_SLOTS ? (this.count - IN_VIEW) / (MOST_SLOTS - IN_VIEW) : 1;
  }

  resize(count: number): void {
    this.count = count;
    this.#first = clamp(this.#first, 0, count - IN_VIEW);
  }

  reveal(row: number): void {
    this.#first = clamp(clamp(this.#first, row - IN_VIEW + 1, row), 0, this.count - IN_VIEW);
    this.target = { row };
  }

  /** The table now shows the slots from `top` to `bottom`. */
  noteView(top: number, bottom: number): void {
    const fillsTop = this.from === 0 || top >= this.slotsAbove + 1;
    const fillsBottom = this.to === this.count || bottom <= this.slotsAbove + this.to - this.from - 1;
    const first = clamp(Math.round(Math.floor(top) * this.#rowsPerSlot), 0, this.count - IN_VIEW);
    if ((fillsTop && fillsBottom) || first === this.#first) return;
    this.#first = first;
    this.onScroll();
  }
}

/** In rows' heights. The height comes from the total, because the rounding of one row's adds up over thousands. */
function measure(table: Element, window: RowWindow): { height: number; room: number } {
  const height = (table.lastElementChild?.clientHeight ?? 0) / window.slots || 1;
  return { height, room: (table.clientHeight - (table.firstElementChild?.clientHeight ?? 0)) / height };
}

function noteScroll(table: Element, window: RowWindow): void {
  const { height, room } = measure(table, window);
  window.noteView(table.scrollTop / height, table.scrollTop / height + room);
}

function scrollToTarget(table: Element, window: RowWindow): void {
  const { height, room } = measure(table, window);
  const slot = window.slotsAbove + (window.target?.row ?? 0) - window.from;
  table.scrollTop = Math.min(slot * height, Math.max(table.scrollTop, (slot + 1 - room) * height));
  noteScroll(table, window);
}

/** The row that a key asks for, if it is one that moves through a table. */
export function rowForKey(event: KeyboardEvent, row: number, count: number): number | undefined {
  const steps = {
    ArrowUp: -1,
    ArrowLeft: -1,
    ArrowDown: 1,
    ArrowRight: 1,
    PageUp: -IN_VIEW,
    PageDown: IN_VIEW,
    Home: -count,
    End: count,
  };
  const step = steps[event.key as keyof typeof steps];
  if (step === undefined || event.altKey || count === 0) return undefined;
  event.preventDefault();
  return clamp(row + step, 0, count - 1);
}

/** The number of the row that an event is in. Outside the rows it is negative. */
export function rowUnder({ target }: Event): number {
  return Number((target as Element).closest("[aria-rowindex]")?.getAttribute("aria-rowindex") ?? 0) - 2;
}

export interface VirtualTable<Row> {
  label: string;
  window: RowWindow;
  /** The cells of the header. */
  header: unknown;
  /** Those of `window.rows`. */
  rows: Row[];
  keyOf(row: Row): unknown;
  draw(row: Row, number: number): unknown;
  /** The id of the selected row, if it is built. */
  activeId: string | undefined;
  onKey(event: KeyboardEvent): void;
  onSelect(number: number): void;
  onPointer?(event: PointerEvent): void;
}

export function virtualTable<Row>(table: VirtualTable<Row>): TemplateResult {
  const { window, rows } = table;
  const below = Math.max(0, window.slots - window.slotsAbove - rows.length);
  return html`<div
    class="table"
    role="grid"
    tabindex="0"
    aria-label=${table.label}
    aria-rowcount=${window.count + 1}
    aria-activedescendant=${table.activeId ?? nothing}
    @scroll=${(event: Event) => noteScroll(event.currentTarget as Element, window)}
    @keydown=${table.onKey}
    @click=${(event: Event) => rowUnder(event) >= 0 && table.onSelect(rowUnder(event))}
    @pointermove=${table.onPointer}
    @pointerleave=${table.onPointer}
    ${onceDrawn(window.target, (element) => scrollToTarget(element, window))}
  >
    <div class="row head" role="row" aria-rowindex="1">${table.header}</div>
    <div class="rows" role=${rows.length > 0 ? "rowgroup" : "presentation"} translate="no" .style=${`padding-block: calc(${window.slotsAbove} * var(--row)) calc(${below} * var(--row))`}>
      ${repeat(rows, table.keyOf, (row, at) => table.draw(row, window.from + at))}
    </div>
  </div>`;
}
