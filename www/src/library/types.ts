import type { DecodeOptions, Direction, EncodeOptions, Problem, Step } from "../../generated/types.js";

export type {
  DecodeOptions,
  Direction,
  EncodeOptions,
  Mode,
  Problem,
  ProblemCode,
  Span,
  Step,
} from "../../generated/types.js";

export interface Decoded {
  /** A bad `%` stays as text, and bad bytes are U+FFFD. */
  text: string;
  /** In the order of the input, with offsets in UTF-16 units. */
  problems: Problem[];
}

export interface TraceOptions extends Omit<EncodeOptions, "mode"> {
  /** Default: `encode`. */
  direction?: Direction;
}

export interface Codec {
  encode: (text: string, options?: EncodeOptions) => string;
  decode: (text: string, options?: DecodeOptions) => Decoded;
  trace: (text: string, options?: TraceOptions) => Step[];
}
