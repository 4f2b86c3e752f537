// `percentlens/light`: the UTF-8 codec and the trace, without the large tables.

import { libraryCodec } from "./codec.js";
import type { Codec } from "./types.js";

export type * from "./types.js";

const codec = libraryCodec();

/** Percent-encodes the UTF-8 bytes of a text. A lone surrogate throws a `URIError`, except in form mode. */
export const encode: Codec["encode"] = codec.encode;

/** Decodes as much as it can, and lists the problems. Bad input never throws. */
export const decode: Codec["decode"] = codec.decode;

/** One step for each code point or faulty sequence, with its bytes and its output in the three modes. */
export const trace: Codec["trace"] = codec.trace;
