// The façade over the `full` module: the codec, and everything that needs large tables.

import * as bindings from "../../generated/full.js";
import { type Codec, codecOver } from "./codec.js";
import type * as Data from "./types.js";
import { type Code, Wasm } from "./wasm.js";

export interface Core extends Codec {
  diagnose(text: string, options?: Data.DiagnoseOptions): Data.Finding[];
  guessCharsets(text: string): Data.Guess[];
  parseUrl(text: string, options?: Data.ParseUrlOptions): Data.ParsedUrl;
  queryPairs(text: string): Data.QueryPair[];
  editUrl(text: string, edit: Data.EditRequest): { text: string } | { error: Data.EditError };
  normalize(text: string): Data.Normalized;
  compare(first: string, second: string): Data.Comparison;
  encodeInDialects(text: string): Data.DialectResult[];
  /** The name of the charset that a label means, if any. */
  charsetName(label: string): string | undefined;
  charsetNames(): Data.CharsetNames;
  /** Browsers never write UTF-16, so this can differ from the charset that is asked for. */
  outputCharset(charset: string): string;
}

export function startCore(code: () => Code): Core {
  const wasm = new Wasm(bindings, code);
  return {
    ...codecOver(wasm),
    diagnose: (text, options = {}) => wasm.call((it) => it.diagnose(text, options.as ?? "encoded", options)),
    guessCharsets: (text) => wasm.call((it) => it.guessCharsets(text)),

    parseUrl(text, options) {
      const parsed = wasm.call((it) => it.parseUrl(text, { ...options }));
      // From the string itself, since wasm holds a lone surrogate as U+FFFD.
      for (const part of parsed.parts) part.raw = text.slice(part.start, part.end);
      return parsed;
    },

    queryPairs: (text) => wasm.call((it) => it.queryPairs(text)),

    editUrl(text, edit) {
      const outcome = wasm.call((it) => it.editUrl(text, edit));
      if (typeof outcome === "string") return { error: outcome };
      return { text: text.slice(0, outcome.start) + outcome.replacement + text.slice(outcome.end) };
    },

    normalize: (text) => wasm.call((it) => it.normalize(text)),
    compare: (first, second) => wasm.call((it) => it.compare(first, second)),
    encodeInDialects: (text) => wasm.call((it) => it.encodeInDialects(text)),
    charsetName: (label) => wasm.call((it) => it.charsetName(label)),
    charsetNames: () => wasm.call((it) => it.charsetNames()),
    outputCharset: (charset) => wasm.call((it) => it.outputCharset({ charset })),
  };
}
