// A text's trace with its selection: the model behind the results, the progression and the panel.

import type { Engine } from "../engine/engine";
import type { Lazy } from "../engine/lazy";
import type { NameOf } from "../engine/names";
import { spliceBetween, spliced } from "../engine/text";
import type { Trace, TraceSource } from "../engine/trace";
import type { Span, Step } from "../engine/types";
import { RowWindow } from "../ui/virtual-table";
import { LongResult } from "./long-result";
import { changedRows, foldedRows, type Rows } from "./rows";
import { Selection } from "./selection";

/** The offset of the character to select, or none for the first that changes. A new object moves the selection. */
export interface Caret {
  offset?: number;
  /** What the user has selected in the box, unless that is nothing or all of it. */
  selected?: Span;
}

export interface Subject extends TraceSource {
  /** Without it, the selection moves whenever the text changes. */
  caret?: Caret;
  /** Where to select if the caret does not say. */
  firstProblem?: number;
  hidesUnchanged?: boolean;
  /** The text is not the input, so no bit of it can be flipped. */
  isReadOnly?: boolean;
  /** The fewest unchanged steps that fold into one row. */
  shortestFold?: number;
}

export class Inspection {
  trace!: Trace;
  rows!: Rows;
  canFlip = false;

  readonly selection: Selection;
  readonly result: LongResult;
  readonly window: RowWindow;
  /** The panel and its wording are outside the budget of the first result, and follow it at once. */
  readonly panel: Lazy<typeof import("./detail")>;

  #key = "";
  #caret: Caret | undefined;
  #start: number | undefined;
  #ownPick: unknown;
  #revealed: unknown;
  /** The first step after the last edit. */
  #firstMoved = 0;
  /** A step of each fold that the user has opened. */
  #opened: number[] = [];

  /** `onFlip` is called when the user flips a bit. Without it, bits cannot be flipped. */
  constructor(
    readonly id: string,
    private readonly engine: Engine,
    private readonly onFlip?: (text: string, caret: Caret) => void,
  ) {
    this.panel = engine.lazy(() => import("./detail"));
    this.selection = new Selection(engine.redraw);
    this.result = new LongResult(engine.redraw);
    this.window = new RowWindow(engine.redraw);
  }

  get nameOf(): NameOf | undefined {
    return this.engine.names.value;
  }

  /** Call before each drawing. Gives nothing while the module that the subject needs is loading. */
  update(subject: Subject): this | undefined {
    const { caret, firstProblem: start, hidesUnchanged, shortestFold, isReadOnly, ...source } = subject;
    this.canFlip = this.onFlip !== undefined && !isReadOnly;
    const last: Trace | undefined = this.trace;
    if (!this.#retrace(source)) return undefined;
    this.panel.request();
    const { trace, selection } = this;
    // The answer that knows where to start can arrive after the text. It yields to the user's own selection.
    const isNewStart =
      caret?.offset === undefined && start !== this.#start && selection.pick === this.#ownPick;
    if (isNewStart || (caret ? caret !== this.#caret : last?.source.text !== source.text)) {
      const offset = caret?.offset ?? start;
      selection.pin(offset === undefined ? (trace.changed[0] ?? 0) : trace.indexAt(offset));
      this.#ownPick = selection.pick;
      if (caret?.offset === undefined) this.#opened = [];
    }
    [this.#caret, this.#start] = [caret, start];
    this.result.mark(trace, selection.pinned, selection.lit);
    this.rows = hidesUnchanged
      ? changedRows(trace.changed)
      : foldedRows(trace.count, trace.changed, selection.pinned, this.#opened, shortestFold);
    this.window.resize(this.rows.count);
    if (this.#revealed !== selection.pick) this.window.reveal(this.rows.rowOf(selection.pinned));
    this.#revealed = selection.pick;
    return this;
  }

  /** Selects the step of a row, and opens the row if it is a fold. */
  selectRow(row: number): void {
    const { index, length } = this.rows.at(row);
    if (length > 1) this.#opened.push(index);
    this.selection.select(index);
  }

  /** Tends to stay with a step while the user types before it, where its index does not. */
  keyOf(index: number): number {
    return index < this.#firstMoved ? index : index - this.trace.count;
  }

  /** Puts `character` in the place of a step, escaped if the step was. */
  flip(step: Step, character: string): void {
    const escapeAll = this.trace.written(step).startsWith("%");
    const { text, direction } = this.trace.source;
    const spelling =
      direction === "encode" ? character : this.engine.codecFor()?.encode(character, { escapeAll });
    const flipped = spliced(text, { ...step, replacement: spelling ?? character });
    this.onFlip?.(flipped, { offset: step.start });
  }

  #retrace(source: TraceSource): boolean {
    const last: Trace | undefined = this.trace;
    const key = JSON.stringify([source.direction, source.options, source.part?.start]);
    const edited = last?.isOpen && key === this.#key ? last.source : undefined;
    if (edited?.text === source.text) return true;
    const codec = this.engine.codecFor(source.options.charset);
    if (!codec) return false;
    last?.close();
    const trace = codec.openTrace(source);
    this.trace = trace;
    this.#key = key;
    this.result.cut(trace, edited);
    this.selection.reset(trace.count);
    const splice = edited && spliceBetween(edited.text, source.text);
    const editEnd = splice ? splice.start + splice.replacement.length : source.text.length;
    this.#firstMoved = editEnd < source.text.length ? trace.indexAt(editEnd) : trace.count;
    return true;
  }
}
