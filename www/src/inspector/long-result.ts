// A result in chunks, of which only those in view or selected are marked step by step.

import { spliceBetween } from "../engine/text";
import { REACH, type Trace, type TraceSource } from "../engine/trace";
import type { Mode, Run } from "../engine/types";
import { type Chunk, cutWhole, type Edit, holds, recut, usualLength } from "./chunks";

/** The steps from which the length of the whole result is judged. */
const SAMPLE = 1000;
/** Marked a little early, so that scrolling does not show the marks arrive. */
const MARGIN = "50% 0px";

const reachesTheEnd = ({ text, part }: TraceSource): boolean => !part || part.end === text.length;

/** Whether the user has selected some of a result to copy. Redrawing it would lose that. */
export function isSelecting(): boolean {
  const selection = getSelection();
  const results = [...document.querySelectorAll("[data-result]")];
  return selection?.isCollapsed === false && results.some((result) => selection.containsNode(result, true));
}

function editBetween(old: TraceSource, trace: Trace): Edit {
  const { start, replacement } = spliceBetween(old.text, trace.source.text);
  const endsAlike = old.options.charset === "UTF-8" && [old, trace.source].every(reachesTheEnd);
  return {
    from: trace.indexAt(start - REACH),
    at: trace.indexAt(start),
    to: endsAlike ? trace.indexAt(start + replacement.length + REACH) : trace.count,
  };
}

interface Watch {
  observer: IntersectionObserver;
  inView: Set<number>;
}

export class LongResult {
  chunks: Chunk[] = [];
  readonly #watches = new Map<Mode, Watch>();

  constructor(private readonly onScroll: () => void) {}

  /** `edited` is the last source, if only its text differs. The chunks away from the edit then stay. */
  cut(trace: Trace, edited?: TraceSource): void {
    const sampled = Math.min(trace.count, SAMPLE);
    const usual = usualLength(trace.output("component", 0, sampled).length / sampled);
    this.chunks = edited
      ? recut(this.chunks, editBetween(edited, trace), trace.count, usual)
      : cutWhole(trace.count, usual);
  }

  /**
   * Gives runs to the chunks that show. Chromium lays out and paints some four times as many, and
   * their marks would add to every keystroke.
   */
  mark(trace: Trace, pinned: number, lit: number): void {
    const watches = [...this.#watches.values()];
    this.chunks.forEach((chunk, number) => {
      const { from, to } = chunk;
      const shows =
        this.chunks.length === 1 || holds(chunk, pinned) || watches.some(({ inView }) => inView.has(number));
      const litAt = (holds(chunk, lit) ? lit : to) - from;
      if (!shows) chunk.marked = undefined;
      else if (chunk.marked?.litAt !== litAt)
        chunk.marked = { litAt, runs: trace.runs(from, to, from + litAt) };
    });
  }

  runsOf(number: number, mode: Mode, pinned: number): Run[] | undefined {
    const chunk = this.chunks[number] as Chunk;
    const shows =
      this.chunks.length === 1 || holds(chunk, pinned) || this.#watches.get(mode)?.inView.has(number);
    return shows ? chunk.marked?.runs : undefined;
  }

  /** Call once a mode's box is drawn. */
  watch(mode: Mode, box: Element): void {
    let watch = this.#watches.get(mode);
    if (watch?.observer.root !== box) {
      watch?.observer.disconnect();
      watch = this.#startWatch(box);
      this.#watches.set(mode, watch);
    }
    for (const chunk of box.querySelectorAll(".chunk-group .chunk")) watch.observer.observe(chunk);
  }

  #startWatch(root: Element): Watch {
    const inView = new Set<number>();
    const note = (entries: IntersectionObserverEntry[]): void => {
      // The next drawing observes these again.
      const isFrozen = isSelecting();
      for (const { target, isIntersecting } of entries) {
        const number = Number((target as HTMLElement).dataset.index);
        if (isFrozen || !target.isConnected) observer.unobserve(target);
        if (isFrozen || isIntersecting === inView.has(number)) continue;
        inView[isIntersecting ? "add" : "delete"](number);
        this.onScroll();
      }
    };
    const observer = new IntersectionObserver(note, { root, rootMargin: MARGIN });
    return { observer, inView };
  }
}
