// `percentlens`: everything, with every charset.

import * as bindings from "../../generated/full.js";
import module from "../../generated/full_bg.wasm?url";
import type { Comparison, Finding, Guess, Normalized, ParsedUrl } from "../../generated/types.js";
import { embedded } from "./bindings.js";
import { codecOver } from "./codec.js";
import type { Codec } from "./types.js";

export type {
  Comparison,
  Evidence,
  Finding,
  FindingCode,
  Guess,
  Normalized,
  NormalizeStep,
  ParsedUrl,
  UrlLevel,
  UrlPart,
} from "../../generated/types.js";
export type * from "./types.js";

const call = embedded(bindings, module);
const codec = codecOver(call);

/** Percent-encodes the bytes of a text. A lone surrogate throws a `URIError`, except in form mode. */
export const encode: Codec["encode"] = codec.encode;

/** Decodes as much as it can, and lists the problems. Bad input never throws. */
export const decode: Codec["decode"] = codec.decode;

/** One step for each code point or faulty sequence, with its bytes and its output in the three modes. */
export const trace: Codec["trace"] = codec.trace;

export interface ParseUrlOptions {
  /** The index of the first path segment and query pair to list. Default: 0. */
  first?: number;
  /** How many of each to list at most. Default: 10,000. */
  count?: number;
}

/** Splits a URL, a path or a query as typed, and says what a browser makes of it. */
export function parseUrl(text: string, options: ParseUrlOptions = {}): ParsedUrl {
  const parsed = call((wasm) => wasm.parseUrl(text, options.first, options.count));
  // From the string itself, since wasm holds a lone surrogate as U+FFFD.
  for (const part of parsed.parts) part.raw = text.slice(part.start, part.end);
  return parsed;
}

/** RFC 3986's normal form, with the steps that led to it. A lone surrogate throws a `URIError`. */
export function normalize(url: string): Normalized {
  return call((wasm) => wasm.normalize(url));
}

/** Says whether two URLs or encoded texts are identical, equivalent or different, and why. */
export function compare(a: string, b: string): Comparison {
  return call((wasm) => wasm.compare(a, b));
}

/** The likely readings of an encoded text, best first. */
export function guessCharsets(text: string): Guess[] {
  return call((wasm) => wasm.guessCharsets(text));
}

export interface DiagnoseOptions {
  /** `plain` is about to be encoded; `encoded`, the default, includes URLs. */
  as?: "plain" | "encoded";
  /** The charset, where it is known. Default: `utf-8`. */
  charset?: string;
}

/** One finding for each kind of fault in a text, most useful first. */
export function diagnose(text: string, options: DiagnoseOptions = {}): Finding[] {
  return call((wasm) => wasm.diagnose(text, options.as ?? "encoded", options));
}
