// A trace with its selection, shared by the results, the table and the detail panel.

import type { Tracer } from "../../../generated/light.js";
import type { Direction, Explanation, Mode, Run, Step } from "../../../generated/types";
import { codecFor, generation } from "../engine/modules";
import { afterDraw, redraw } from "../redraw";
import type { Options } from "../state";

export const MODES = ["component", "uri", "form"] as const;
export type ShownMode = (typeof MODES)[number];

export interface Source {
  text: string;
  direction: Direction;
  options: Options;
  /** The stretch to trace; all of the text if absent. */
  part?: { start: number; end: number };
}

/** UTF-8 finds its footing again within one character, so a part needs only this much around it. */
const CONTEXT = 64;

export function modesDiffer({ outputs }: Step): boolean {
  return outputs.component !== outputs.uri || outputs.component !== outputs.form;
}

export class Lens {
  source!: Source;
  count = 0;
  /** The indices of the steps that some mode changes. */
  changed: Uint32Array = new Uint32Array();
  /** Kept here because the table and the results are drawn anew each time. */
  firstRow = 0;
  readonly visibleChunks = new Set<string>();
  /** Called with the new spelling when a bit of a step is flipped. */
  onFlip: ((step: Step, spelling: string) => void) | undefined;

  #tracer: Tracer | undefined;
  #key = "";
  #generation = 0;
  #loads = 0;
  /** Where the traced slice starts in the text. */
  #origin = 0;
  #steps = new Map<number, Step>();
  #runs = new Map<number, { load: number; lit: number; key: string; runs: Run[] }>();
  #pinned = 0;
  #hovered: number | undefined;
  #revealers = new Map<string, () => void>();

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
    this.source = source;
    this.count = this.#tracer.count;
    this.changed = this.#tracer.changed();
    this.#key = key;
    this.#loads += 1;
    this.#generation = generation();
    this.#origin = origin;
    this.#steps.clear();
    this.#hovered = undefined;
    this.#pinned = Math.max(0, Math.min(this.#pinned, this.count - 1));
    return true;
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
   * The steps from `from` up to `to`, with those that look alike joined. While an edit leaves that
   * stretch alone it is the same array, so that it need not be drawn again.
   */
  runs(from: number, to: number): Run[] {
    const lit = from <= this.selected && this.selected < to ? this.selected : to;
    const known = this.#runs.get(from);
    if (known?.load === this.#loads && known.lit === lit) return known.runs;
    const [first, last] = this.steps([from, Math.min(to, this.count) - 1].filter((index) => index >= 0));
    const written = this.source.text.slice(first?.start ?? 0, last?.end ?? 0);
    // In a legacy charset, the same spelling can mean something else after another shift.
    const key = `${this.#key} ${to} ${lit} ${written} ${this.output("form", from, to)}`;
    const runs = known?.key === key ? known.runs : (this.#tracer?.runs(from, to, lit) ?? []);
    this.#runs.set(from, { load: this.#loads, lit, key, runs });
    return runs;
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
    const at =
      offset === undefined ? this.changed[0] : this.#tracer?.indexAt(Math.max(0, offset - this.#origin));
    this.#pin(at ?? 0);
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

  /** Lets a part of the page scroll to the selection when that moves. */
  onMove(name: string, reveal: () => void): void {
    this.#revealers.set(name, reveal);
  }

  #pin(index: number): void {
    this.#pinned = Math.max(0, Math.min(index, this.count - 1));
    this.#hovered = undefined;
    afterDraw(() => {
      for (const reveal of this.#revealers.values()) reveal();
    });
  }
}

/** Whether the user has selected some of a result to copy. Redrawing it would lose that. */
export function isSelecting(): boolean {
  const selection = getSelection();
  const results = [...document.querySelectorAll("[data-result]")];
  return selection?.isCollapsed === false && results.some((result) => selection.containsNode(result, true));
}

/**
 * Handlers for an element whose descendants carry `data-index`. Where one of them shows several
 * steps from that index on, `refine` says which is meant.
 */
export function pointerHandlers(
  lens: Lens,
  refine?: (element: Element, index: number, event: PointerEvent) => number,
): Record<"click" | "move" | "leave", (event: PointerEvent) => void> {
  const indexUnder = (event: PointerEvent): number | undefined => {
    const element = (event.target as Element).closest<HTMLElement>("[data-index]");
    if (!element) return undefined;
    const index = Number(element.dataset.index);
    return refine?.(element, index, event) ?? index;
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
