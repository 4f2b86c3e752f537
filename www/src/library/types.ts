export type {
  Decoded,
  DecodeOptions,
  Direction,
  EncodeOptions,
  Mode,
  Problem,
  ProblemCode,
  Span,
  Step,
  TraceOptions,
} from "../engine/types.js";

import type { Decoded, DecodeOptions, EncodeOptions, Step, TraceOptions } from "../engine/types.js";

export interface Codec {
  encode: (text: string, options?: EncodeOptions) => string;
  decode: (text: string, options?: DecodeOptions) => Decoded;
  trace: (text: string, options?: TraceOptions) => Step[];
}
