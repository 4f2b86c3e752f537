// The façade over what both wasm modules have: the codec and the trace.

import { REACH, Trace, type TraceSource } from "./trace.js";
import type * as Data from "./types.js";
import type { Wasm } from "./wasm.js";

export type Codec = ReturnType<typeof codecOver>;

/** A count as wasm takes it. None at all is the largest. */
const bound = (count: number | null | undefined): number =>
  Math.min(Math.max(0, Math.floor(count ?? Infinity)), 2 ** 32 - 1) || 0;

export function codecOver(wasm: Wasm) {
  return {
    encode: (text: string, options: Data.EncodeOptions = {}): string =>
      wasm.call((it) => it.encode(text, options)),

    decode(text: string, options: Data.DecodeOptions = {}): Data.Decoded {
      const [decoded, problems] = wasm.call((it) => it.decode(text, options, bound(options.maxProblems)));
      return { text: decoded, problems };
    },

    trace: (text: string, options: Data.TraceOptions = {}): Data.Step[] =>
      wasm.call((it) => {
        const [first, count] = [bound(options.first ?? 0), bound(options.count)];
        // A step's place in its grapheme depends on those around it.
        const before = Math.min(first, REACH);
        const [from, to] = [first - before, bound(first + count + REACH)];
        const tracer = it.Tracer.window(text, options.direction ?? "encode", options, from, to);
        const listed = Math.min(count, bound(tracer.count - before));
        const steps = tracer.steps(new Uint32Array(listed).map((_, index) => before + index));
        tracer.free();
        return steps;
      }),

    /** A trace that stays in wasm memory, for those who need only some of its steps. */
    openTrace: (source: TraceSource): Trace => new Trace(wasm, source),
    /** The result alone. Listing the problems, of which there can be millions, would cost more. */
    convert: (text: string, direction: Data.Direction, options: Data.EncodeOptions): string =>
      wasm.call((it) => (direction === "encode" ? it.encode(text, options) : it.decode(text, options, 0)[0])),
    summarize: (text: string, direction: Data.Direction, options: Data.EncodeOptions): Data.Summary =>
      wasm.call((it) => it.summarize(text, direction, options)),
    /** As a reader counts them, which is how the page counts them everywhere. */
    countCharacters: (text: string): number => wasm.call((it) => it.countCharacters(text)),
    directionFor: (text: string): Data.Direction => wasm.call((it) => it.directionFor(text)),
  };
}
