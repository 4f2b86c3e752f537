// An outline with what the user has selected, opened and paged to.

import type { Engine } from "../engine/engine";
import { DISPLAY_LIMIT } from "../engine/limits";
import { DEFAULT_OPTIONS, type TraceSource } from "../engine/trace";
import type { Locator, Outline, ReadOptions } from "../engine/types";
import { type EntryRow, isGroup, type Row, rowsOf } from "./rows";

export const PAGE_SIZE = 50;
/** With more rows than this, Tab visits only one of them. */
const FEW_ROWS = 12;

export interface OutlineSubject {
  text: string;
  options: ReadOptions;
  /** Changes when the text is another one. */
  serial: unknown;
  isEditable?: boolean;
  draft?: Locator;
  /** A row that must stay, even if what is half typed in it makes the text read differently. */
  keptRow?: string;
}

export class OutlineModel {
  outline!: Outline;
  rows: Row[] = [];
  /** Whether `outline` and `rows` are those of this text, if perhaps from before its last edit. */
  hasRows = false;
  page = 0;
  /** The id of the row that last had the focus. */
  #focused: string | undefined;
  #subject!: OutlineSubject;
  #selected: string | undefined;
  readonly #opened = new Set<string>();

  constructor(private readonly engine: Engine) {}

  /** Whether the arrow keys are needed to reach all rows. */
  get isRoving(): boolean {
    return this.rows.length > FEW_ROWS;
  }

  tabIndex(id: string): number {
    return !this.isRoving || id === this.#focused ? 0 : -1;
  }

  noteFocus(id: string): void {
    this.#focused = id;
    this.engine.redraw();
  }

  get selected(): EntryRow | undefined {
    return this.rows.find((row): row is EntryRow => row.id === this.#selected && "entry" in row);
  }

  /** What the progression shows of the selected row: its value, at its own level. */
  get selectedSource(): TraceSource | undefined {
    const entry = this.selected?.entry;
    if (!entry?.raw) return undefined;
    const isEncoded = /^(address|part|pair|fragment|text)$/.test(entry.role);
    const options = { ...DEFAULT_OPTIONS, charset: entry.charset?.name ?? DEFAULT_OPTIONS.charset };
    return { text: entry.raw, direction: isEncoded ? "decode" : "encode", options };
  }

  get commonCharsets(): string[] {
    return this.engine.compute("charsetNames")?.common ?? [];
  }

  /** Call before each drawing. Gives nothing while the outline is on its way. */
  update(subject: OutlineSubject): this | undefined {
    const { text, serial, isEditable = false, draft, keptRow } = subject;
    if (serial !== this.#subject?.serial) {
      [this.page, this.#selected, this.hasRows] = [0, undefined, false];
      this.#opened.clear();
    }
    this.#subject = subject;
    const outline = this.engine.compute("showOutline", text, this.#options);
    if (!outline) return undefined;
    if (this.page > 0 && this.page * PAGE_SIZE >= outline.total + Number(draft !== undefined)) {
      this.page = 0;
      return this.update(subject);
    }
    const rows = rowsOf(outline, { isEditable, opened: this.#opened, draft });
    if (!keptRow || rows.some(({ id }) => id === keptRow)) [this.outline, this.rows] = [outline, rows];
    this.hasRows = true;
    return this;
  }

  select(row: EntryRow | undefined): void {
    this.#selected = row && !isGroup(row.entry) ? row.id : undefined;
    this.engine.redraw();
  }

  /** The locators of the rows that are not read as UTF-8. */
  get legacyLocators(): Locator[] {
    return this.rows.flatMap((row) =>
      "entry" in row && row.entry.charset && row.entry.locator ? [row.entry.locator] : [],
    );
  }

  toggle({ id }: EntryRow): void {
    if (!this.#opened.delete(id)) this.#opened.add(id);
    this.engine.redraw();
  }

  readonly goToPage = (page: number): void => {
    this.page = page;
    this.engine.redraw();
  };

  wholeValue({ entry, path }: EntryRow): string | Promise<string> {
    if (entry.hex) return entry.hex;
    return entry.value.length <= DISPLAY_LIMIT
      ? entry.value
      : this.engine.run("entryValue", this.#subject.text, path, this.#options);
  }

  get #options(): ReadOptions {
    return { ...this.#subject.options, first: this.page * PAGE_SIZE, count: PAGE_SIZE };
  }
}
