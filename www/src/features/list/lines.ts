import type { Span } from "../../engine/types";

/** Where each line of a text stands, as the core cuts them. It takes a few milliseconds for 100,000. */
export class Lines {
  readonly #starts: number[] = [];

  constructor(readonly text: string) {
    const lineEnd = /\r\n?|\n/g;
    let start = text.startsWith("\ufeff") ? 1 : 0;
    while (start < text.length) {
      this.#starts.push(start);
      start = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    }
  }

  get count(): number {
    return this.#starts.length;
  }

  spanOf(index: number): Span {
    const start = this.#starts[index] ?? this.text.length;
    const withEnd = this.text.slice(start, this.#starts[index + 1]);
    return { start, end: start + withEnd.length - (/\r?\n$|\r$/.exec(withEnd.slice(-2))?.[0].length ?? 0) };
  }

  at(index: number): string {
    const { start, end } = this.spanOf(index);
    return this.text.slice(start, end);
  }
}
