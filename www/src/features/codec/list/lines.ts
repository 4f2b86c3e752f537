import type { Core } from "../../../engine/core";
import type { ListFormat, ReadOptions, Span } from "../../../engine/types";

/** The rows of a text, as the core cuts them. That takes a few milliseconds for 100,000. */
export class Lines {
  readonly format: ListFormat;
  readonly #edges: Uint32Array;

  constructor(
    core: Core,
    readonly text: string,
    readonly options: ReadOptions,
  ) {
    this.format = core.listFormat(text, options);
    this.#edges = core.rowEdges(text, this.format);
  }

  get count(): number {
    return this.#edges.length / 2;
  }

  spanOf(index: number): Span {
    const [start = this.text.length, end = start] = this.#edges.subarray(2 * index);
    return { start, end };
  }

  at(index: number): string {
    const { start, end } = this.spanOf(index);
    return this.text.slice(start, end);
  }
}
