// A trace with its selection, shared by the results, the table and the detail panel.

import type { Tracer } from "../../../generated/light.js";
import type { Direction, Explanation, Mode, Run, Step } from "../../../generated/types";
import { codecFor, generation } from "../engine/modules";
import { afterDraw, redraw } from "../redraw";
import type { Options } from "../state";
import { sharedEnd, sharedStart } from "../text";
import { type Chunk, cutWhole, type Edit, holds, recut, usualLength } from "./chunks";

export const MODES = ["component", "uri", "form"] as const;
export type ShownMode = (typeof MODES)[number];

export interface Source {
  text: string;
  direction: Direction;
  options: Options;
  /** The stretch to trace; all of the text if absent. */
  part?: { start: number; end: number };
}

/** A step depends on only a few characters around it, so a part, or an edit, reaches no further than this. */
const CONTEXT = 64;
/** The steps from which the length of the whole result is judged. */
const SAMPLE = 1000;

const reachesTheEnd = ({ text, part }: Source): boolean => !part || part.end === text.length;

export function modesDiffer({ outputs }: Step): boolean {
  return outputs.component !== outputs.uri || outputs.component !== outputs.form;
}

export class Lens {
  source!: Source;
  count = 0;
  chunks: Chunk[] = [];
  /** Kept here because the table is drawn anew each time. */
  firstRow = 0;
  /** Called with the new spelling when a bit of a step is flipped. */
  onFlip: ((step: Step, spelling: string) => void) | undefined;

  #tracer: Tracer | undefined;
  #key = "";
  #generation = 0;
  /** Where the traced slice starts in the text. */
  #origin = 0;
  #steps = new Map<number, Step>();
  #changed: Uint32Array | undefined;
  #firstMoved = 0;
  #pinned = 0;
  #hovered: number | undefined;
  #moves = 0;
  #revealedMoves = new Map<string, number>();

  constructor(readonly id: string) {}

  /** Returns false while the module that the source needs is loading. */
  load(source: Source): boolean {
    const { text, direction, options, part = { start: 0, end: text.length } } = source;
    const codec = codecFor(options.charset);
    if (!codec) return false;
    const key = JSON.stringify([direction, options, part.start, generation()]);
    if (key === this.#key && text === this.source.text) return true;

    if (this.#generation === generation()) this.#tracer?.free();
    this.#tracer = undefined;
    // In a legacy charset a byte's meaning can depend on everything before it.
    const origin = options.charset === "UTF-8" ? Math.max(0, part.start - CONTEXT) : 0;
    const slice = text.slice(origin, part.end + CONTEXT);
    this.#tracer = new codec.Tracer(slice, direction, options, part.start - origin, part.end - origin);
    this.#origin = origin;
    this.count = this.#tracer.count;
    const edit = key === this.#key ? this.#editTo(source) : undefined;
    const sampled = Math.min(this.count, SAMPLE);
    const usual = usualLength(this.output("component", 0, sampled).length / sampled);
    this.chunks = edit ? recut(this.chunks, edit, this.count, usual) : cutWhole(this.count, usual);
    this.#firstMoved = edit?.after ?? this.count;
    this.source = source;
    this.#changed = undefined;
    this.#key = key;
    this.#generation = generation();
    this.#steps.clear();
    this.#hovered = undefined;
    this.#pinned = Math.max(0, Math.min(this.#pinned, this.count - 1));
    return true;
  }

  #indexAt(offset: number): number {
    return this.#tracer?.indexAt(Math.max(0, offset - this.#origin)) ?? 0;
  }

  #editTo(edited: Source): Edit & { after: number } {
    const [old, { text }] = [this.source.text, edited];
    const start = sharedStart(old, text);
    const end = Math.max(start, text.length - sharedEnd(old, text));
    const endsAlike = edited.options.charset === "UTF-8" && [this.source, edited].every(reachesTheEnd);
    return {
      from: this.#indexAt(start - CONTEXT),
      at: this.#indexAt(start),
      after: end < text.length ? this.#indexAt(end) : this.count,
      to: endsAlike ? this.#indexAt(end + CONTEXT) : this.count,
    };
  }

  /** The indices of the steps that some mode changes. */
  get changed(): Uint32Array {
    this.#changed ??= this.#tracer?.changed() ?? new Uint32Array();
    return this.#changed;
  }

  /** Tends to stay with a step while the user types before it, where its index does not. */
  keyOf(index: number): number {
    return index < this.#firstMoved ? index : index - this.count;
  }

  steps(indices: number[]): Step[] {
    const missing = indices.filter((index) => !this.#steps.has(index));
    const fetched = missing.length > 0 ? (this.#tracer?.steps(missing) ?? []) : [];
    fetched.forEach((step, at) => {
      step.start += this.#origin;
      step.end += this.#origin;
      this.#steps.set(missing[at] as number, step);
    });
    return indices.flatMap((index) => this.#steps.get(index) ?? []);
  }

  /**
   * A chunk's steps, with those that look alike joined. It is the same array until they change, so
   * that it need not be drawn again.
   */
  runs(chunk: Chunk): Run[] {
    const { from, to } = chunk;
    const lit = (holds(chunk, this.selected) ? this.selected : to) - from;
    if (chunk.marked?.lit !== lit)
      chunk.marked = { lit, runs: this.#tracer?.runs(from, to, from + lit) ?? [] };
    return chunk.marked.runs;
  }

  explain(index: number): Explanation | undefined {
    return this.#tracer?.explain(index) ?? undefined;
  }

  output(mode: Mode, from = 0, to = this.count): string {
    return this.#tracer?.output(from, to, { mode }) ?? "";
  }

  written(step: Step): string {
    return this.source.text.slice(step.start, step.end);
  }

  /** The step that is lit: the one under the pointer, or else the one last picked. */
  get selected(): number {
    return this.#hovered ?? this.#pinned;
  }

  get pinned(): number {
    return this.#pinned;
  }

  /** Selects while drawing: the step at `offset`, or the first that changes. */
  moveTo(offset: number | undefined): void {
    this.#pin(offset === undefined ? (this.changed[0] ?? 0) : this.#indexAt(offset));
  }

  select(index: number): void {
    this.#pin(index);
    redraw();
  }

  hover(index: number | undefined): void {
    if (index === this.#hovered) return;
    this.#hovered = index;
    redraw();
  }

  /** Lets a part of the page that is being drawn scroll to the selection, if that has moved since. */
  onMove(name: string, reveal: () => void): void {
    if ((this.#revealedMoves.get(name) ?? 0) !== this.#moves) afterDraw(reveal);
    this.#revealedMoves.set(name, this.#moves);
  }

  #pin(index: number): void {
    this.#pinned = Math.max(0, Math.min(index, this.count - 1));
    this.#hovered = undefined;
    this.#moves += 1;
  }
}

/** Whether the user has selected some of a result to copy. Redrawing it would lose that. */
export function isSelecting(): boolean {
  const selection = getSelection();
  const results = [...document.querySelectorAll("[data-result]")];
  return selection?.isCollapsed === false && results.some((result) => selection.containsNode(result, true));
}

/**
 * Handlers for an element whose descendants carry `data-index`. That is a step's index, unless
 * `refine` works one out from it.
 */
export function pointerHandlers(
  lens: Lens,
  refine?: (element: Element, index: number, event: PointerEvent) => number | undefined,
): Record<"click" | "move" | "leave", (event: PointerEvent) => void> {
  const indexUnder = (event: PointerEvent): number | undefined => {
    const element = (event.target as Element).closest<HTMLElement>("[data-index]");
    if (!element) return undefined;
    const index = Number(element.dataset.index);
    return refine ? refine(element, index, event) : index;
  };
  const mayRedraw = (): boolean => !refine || !isSelecting();
  return {
    click: (event) => mayRedraw() && lens.select(indexUnder(event) ?? lens.pinned),
    // Not `pointerover`, which also fires when text moves under a resting pointer.
    move: (event) =>
      event.pointerType === "mouse" && event.buttons === 0 && mayRedraw() && lens.hover(indexUnder(event)),
    leave: ({ buttons }) => buttons === 0 && mayRedraw() && lens.hover(undefined),
  };
}
