// A list or a log: which lines show, which is selected, and what the buttons do.

import type { Core } from "../../../engine/core";
import { PART_SIZE } from "../../../engine/limits";
import { spliced } from "../../../engine/text";
import { DEFAULT_OPTIONS, type TraceSource } from "../../../engine/trace";
import type * as Data from "../../../engine/types";
import { Findings, type ShownFindings } from "../../../findings/model";
import { OutlineModel } from "../../../outline/model";
import { RowWindow } from "../../../ui/virtual-table";
import type { Host } from "../../feature";
import { Lines } from "./lines";
import { listText } from "./words";

export type Filter = "all" | "problems" | Data.FindingCode;

export interface ListRow {
  /** That of its line in the text, from 0. */
  index: number;
  line: string;
  /** In Decode, once it is known. */
  glance?: Data.Glance;
  /** In Decode, the one that the user chose for this line. */
  charset?: string;
  /** In Encode. `null` for a line that has no URL. */
  url?: Data.WorkingRow | null;
}

export interface ShownList {
  rows: ListRow[];
  selected?: { row: ListRow; findings?: ShownFindings; outline?: OutlineModel; source: TraceSource };
}

export class ListModel {
  readonly window: RowWindow;
  lines!: Lines;
  /** Nothing while the lines are being counted. */
  survey: Data.Survey | undefined;
  filter: Filter = "all";
  /** The index of the selected line. */
  #selected = 0;
  #serial: number | undefined;
  /** The indices of the lines that the filter lets through. */
  #shown: number[] | undefined;
  readonly #findings: Findings;
  readonly #outline: OutlineModel;

  constructor(
    readonly host: Host,
    readonly direction: Data.Direction,
  ) {
    this.window = new RowWindow(host.redraw);
    this.#findings = new Findings(host.engine);
    this.#outline = new OutlineModel(host.engine);
  }

  get selectedRow(): number {
    return this.#shown ? this.#shown.findLastIndex((index) => index <= this.#selected) : this.#selected;
  }

  update(): ShownList {
    const { engine, input, answerOptions, readOptions } = this.host;
    const { text, serial } = input;
    if (text !== this.lines?.text || readOptions.format !== this.lines.options.format)
      this.lines = new Lines(engine.full.value as Core, text, readOptions);
    const isNew = serial !== this.#serial;
    if (isNew) [this.#serial, this.#selected, this.filter] = [serial, 0, "all"];
    this.#selected = Math.min(this.#selected, this.lines.count - 1);
    this.survey = engine.compute("surveyLines", text, this.direction, answerOptions);
    this.#applyFilter();
    if (isNew) this.window.reveal(0);
    const rows = this.window.rows.map((number) => this.#row(this.#shown?.[number] ?? number));
    return { rows, selected: this.#selected < 0 ? undefined : this.#inspect(this.#row(this.#selected)) };
  }

  selectRow(number: number): void {
    this.#selected = this.#shown?.[number] ?? number;
    this.window.reveal(number);
    this.host.redraw();
  }

  setFilter(filter: Filter): void {
    this.filter = filter;
    this.#applyFilter();
    this.selectRow(this.#shown ? 0 : this.#selected);
  }

  fixLine(index: number, replacement: string): void {
    const text = spliced(this.lines.text, { ...this.lines.spanOf(index), replacement });
    this.host.rewrite({ text, notice: () => listText().fixed(1) });
  }

  /** `charset` is the one that the user saw on the finding. Lines in another stay as they are. */
  async fixAll(code: Data.FindingCode, charset: string | undefined): Promise<void> {
    const { engine, input, readOptions, rewrite } = this.host;
    const { text, count } = await engine.run("fixLines", input.text, code, charset, readOptions);
    if (this.host.input.text === input.text) rewrite({ text, notice: () => listText().fixed(count) });
  }

  write(output: Data.ListOutput): string | Promise<string> {
    return this.host.engine.run("writeLines", this.lines.text, output, this.host.answerOptions);
  }

  chooseCharset(line: string, charset: string): void {
    this.host.chooseCharset([{ field: this.#keyOf(line), address: [] }], charset);
  }

  #keyOf(line: string): number {
    return (this.host.engine.full.value as Core).rowKey(line);
  }

  /** A filter that lets nothing through gives way to the next wider one. */
  #applyFilter(): void {
    const { survey } = this;
    // While a large list is counted again after a fix, its rows stay.
    if (!survey && this.filter !== "all") return;
    const ofKind = survey?.kinds.find(([code]) => code === this.filter)?.[1];
    if (!ofKind && this.filter !== "all") this.filter = survey?.lines.length ? "problems" : "all";
    this.#shown = this.filter === "all" ? undefined : (ofKind ?? survey?.lines);
    if (this.#shown && !this.#shown.includes(this.#selected))
      this.#selected = this.#shown.find((index) => index > this.#selected) ?? this.#shown.at(-1) ?? 0;
    this.window.resize(this.#shown?.length ?? this.lines.count);
  }

  #row(index: number): ListRow {
    const { engine, answerOptions } = this.host;
    const { read, url } = answerOptions;
    const line = this.lines.at(index);
    const { format } = this.lines;
    if (this.direction === "encode")
      return { index, line, url: engine.compute("workingRow", line, format, url) ?? null };
    const charset = read.choices?.find(({ locator }) => locator.field === this.#keyOf(line))?.charset;
    return { index, line, charset, glance: engine.compute("glance", line, format, read) };
  }

  #inspect(row: ListRow): ShownList["selected"] {
    const { glance, line, index, charset } = row;
    const text = glance?.url ?? line;
    // The outline and the cards see one URL, so the row's choice is that of their first field.
    const choices = charset ? [{ locator: { field: 0, address: [] }, charset }] : [];
    const own = { ...this.host.readOptions, choices };
    const outline = glance?.url
      ? this.#outline.update({ text, serial: `${this.#serial} ${index}`, options: own })
      : undefined;
    const evidence = glance?.findings.find(({ code }) => code === "legacy-charset")?.evidence;
    const guessed = evidence?.kind === "charset" && { ...DEFAULT_OPTIONS, charset: evidence.charset };
    const options = guessed || this.host.input.options;
    const isTelling = outline && (outline.rows.length > 1 || outline.legacyLocators.length > 0);
    return {
      row,
      findings: this.#findings.show(line, glance?.findings ?? [], own),
      outline: isTelling ? outline : undefined,
      source: outline?.selectedSource ?? {
        text: text.slice(0, PART_SIZE),
        direction: this.direction,
        options,
      },
    };
  }
}
