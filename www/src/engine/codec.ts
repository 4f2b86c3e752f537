// The façade over what both wasm modules have: the codec and the trace.

import { REACH, Trace, type TraceSource } from "./trace.js";
import type {
  Decoded,
  DecodeOptions,
  Direction,
  EncodeOptions,
  Step,
  Summary,
  TraceOptions,
} from "./types.js";
import type { Wasm } from "./wasm.js";

export interface Codec {
  encode(text: string, options?: EncodeOptions): string;
  decode(text: string, options?: DecodeOptions): Decoded;
  trace(text: string, options?: TraceOptions): Step[];
  /** A trace that stays in wasm memory, for those who need only some of its steps. */
  openTrace(source: TraceSource): Trace;
  /** The result alone. Listing the problems, of which there can be millions, would cost more. */
  convert(text: string, direction: Direction, options: EncodeOptions): string;
  summarize(text: string, direction: Direction, options: EncodeOptions): Summary;
  /** As a reader counts them, which is how the page counts them everywhere. */
  countCharacters(text: string): number;
  containsEscape(text: string): boolean;
}

/** A count as wasm takes it. None at all is the largest. */
const bound = (count: number | null | undefined): number =>
  Math.min(Math.max(0, Math.floor(count ?? Infinity)), 2 ** 32 - 1) || 0;

export function codecOver(wasm: Wasm): Codec {
  return {
    encode: (text, options = {}) => wasm.call((it) => it.encode(text, options)),

    decode(text, options = {}) {
      const [decoded, problems] = wasm.call((it) => it.decode(text, options, bound(options.maxProblems)));
      return { text: decoded, problems };
    },

    trace: (text, options = {}) =>
      wasm.call((it) => {
        const [first, count] = [bound(options.first ?? 0), bound(options.count)];
        // A step's place in its grapheme depends on those around it.
        const before = Math.min(first, REACH);
        const tracer = it.Tracer.window(
          text,
          options.direction ?? "encode",
          options,
          first - before,
          bound(first + count + REACH),
        );
        const listed = Math.min(count, bound(tracer.count - before));
        const steps = tracer.steps(new Uint32Array(listed).map((_, index) => before + index));
        tracer.free();
        return steps;
      }),

    openTrace: (source) => new Trace(wasm, source),
    convert: (text, direction, options) =>
      wasm.call((it) => (direction === "encode" ? it.encode(text, options) : it.decode(text, options, 0)[0])),
    summarize: (text, direction, options) => wasm.call((it) => it.summarize(text, direction, options)),
    countCharacters: (text) => wasm.call((it) => it.countCharacters(text)),
    containsEscape: (text) => wasm.call((it) => it.containsEscape(text)),
  };
}
