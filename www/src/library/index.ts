// `percentlens`: everything, with every charset.

import { core } from "../engine/embedded-full.js";
import type * as Data from "../engine/types.js";
import type { Codec } from "./types.js";

export type {
  Comparison,
  DiagnoseOptions,
  Evidence,
  Finding,
  FindingCode,
  Guess,
  Normalized,
  NormalizeStep,
  ParsedUrl,
  ParseUrlOptions,
  UrlLevel,
  UrlPart,
} from "../engine/types.js";
export type * from "./types.js";

/** Percent-encodes the bytes of a text. A lone surrogate throws a `URIError`, except in form mode. */
export const encode: Codec["encode"] = core.encode;

/** Decodes as much as it can, and lists the problems. Bad input never throws. */
export const decode: Codec["decode"] = core.decode;

/** One step for each code point or faulty sequence, with its bytes and its output in the three modes. */
export const trace: Codec["trace"] = core.trace;

/** Splits a URL, a path or a query as typed, and says what a browser makes of it. */
export const parseUrl: (text: string, options?: Data.ParseUrlOptions) => Data.ParsedUrl = core.parseUrl;

/** RFC 3986's normal form, with the steps that led to it. A lone surrogate throws a `URIError`. */
export const normalize: (url: string) => Data.Normalized = core.normalize;

/** Says whether two URLs or encoded texts are identical, equivalent or different, and why. */
export const compare: (a: string, b: string) => Data.Comparison = core.compare;

/** The likely readings of an encoded text, best first. */
export const guessCharsets: (text: string) => Data.Guess[] = core.guessCharsets;

/** One finding for each kind of fault in a text, most useful first. */
export const diagnose: (text: string, options?: Data.DiagnoseOptions) => Data.Finding[] = core.diagnose;
