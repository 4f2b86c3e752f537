// The façade over the `full` module: the codec, and everything that needs large tables.

import * as bindings from "../../generated/full.js";
import { type Codec, codecOver } from "./codec.js";
import { spliced, splicedAll } from "./text.js";
import type * as Data from "./types.js";
import { type Code, Wasm } from "./wasm.js";

export interface Core extends Codec {
  diagnose(text: string, options?: Data.DiagnoseOptions): Data.Finding[];
  pageFindings(text: string, subject: Data.Subject, options: Data.ReadOptions): Data.Finding[];
  guessCharsets(text: string, options?: Data.ReadOptions): Data.Guess[];
  parseUrl(text: string, options?: Data.ParseUrlOptions): Data.ParsedUrl;
  outline(text: string, options?: Data.ReadOptions): Data.Outline;
  parameters(text: string, options?: Data.ReadOptions): Data.QueryPair[];
  editEntry(
    text: string,
    edit: Data.EditRequest,
    options: Data.ReadOptions,
  ): { text: string } | { error: Data.EditError };
  toUrl(text: string): Data.WorkingUrl | null;
  quoteUrl(text: string): Data.QuotedUrl | null;
  layout(text: string, direction: Data.Direction): Data.Layout;
  isRequest(text: string): boolean;
  readLines(text: string, options?: Data.ReadLinesOptions): Data.Lines;
  glance(line: string, options: Data.ReadOptions): Data.Glance;
  surveyLines(text: string, options: Data.ReadOptions): Data.Survey;
  /** The text with one kind of problem mended, and how many lines that changed. */
  fixLines(text: string, code: Data.FindingCode, options: Data.ReadOptions): { text: string; count: number };
  writeLines(text: string, format: Data.LinesFormat, options: Data.ReadOptions): string;
  normalize(text: string): Data.Normalized;
  compare(first: string, second: string): Data.Comparison;
  partByPart(first: string, second: string): Data.PartByPart;
  searchStory(expected: string, got: string, isQuick: boolean): Data.Story;
  encodings(text: string): Data.Encoding[];
  encodeAs(text: string, family: number): string;
  decodings(text: string): Data.Decoding[];
  fit(text: string): Data.Fit | null;
  /** A number is a family of encoders, and 0 is strict RFC 3986. */
  recipes(target: Data.Mode | number): Data.Recipe[];
  /** The name of the charset that a label means, if any. */
  charsetName(label: string): string | undefined;
  charsetNames(): Data.CharsetNames;
  /** Browsers never write UTF-16, so this can differ from the charset that is asked for. */
  outputCharset(charset: string): string;
}

/** Starts the module without blocking. If nobody does, its first call starts it. */
export async function instantiate(module: WebAssembly.Module): Promise<void> {
  await bindings.default({ module_or_path: module });
}

/** `onProgress` gets the share of a long task that is done. */
export function startCore(code: () => Code, onProgress: (share: number) => void = () => {}): Core {
  const wasm = new Wasm(bindings, code);
  return {
    ...codecOver(wasm),
    diagnose: (text, options = {}) => wasm.call((it) => it.diagnose(text, options.as ?? "encoded", options)),
    pageFindings: (text, subject, options) => wasm.call((it) => it.pageFindings(text, subject, options)),
    guessCharsets: (text, options = {}) => wasm.call((it) => it.guessCharsets(text, options)),

    parseUrl(text, options) {
      const parsed = wasm.call((it) => it.parseUrl(text, { ...options }));
      // From the string itself, since wasm holds a lone surrogate as U+FFFD.
      for (const part of parsed.parts) part.raw = text.slice(part.start, part.end);
      return parsed;
    },

    outline: (text, options = {}) => wasm.call((it) => it.outline(text, options)),
    parameters: (text, options = {}) => wasm.call((it) => it.parameters(text, options)),

    editEntry(text, edit, options) {
      const outcome = wasm.call((it) => it.editEntry(text, edit, options));
      return typeof outcome === "string" ? { error: outcome } : { text: spliced(text, outcome) };
    },

    toUrl: (text) => wasm.call((it) => it.toUrl(text)),
    quoteUrl: (text) => wasm.call((it) => it.quoteUrl(text)),
    layout: (text, direction) => wasm.call((it) => it.layout(text, direction)),
    isRequest: (text) => wasm.call((it) => it.isRequest(text)),

    readLines(text, options = {}) {
      const [total, rows] = wasm.call((it) => it.readLines(text, options));
      return { total, rows };
    },

    glance: (line, options) => wasm.call((it) => it.glance(line, options)),
    surveyLines: (text, options) => wasm.call((it) => it.surveyLines(text, options, onProgress)),

    fixLines(text, code, options) {
      const splices = wasm.call((it) => it.fixLines(text, code, options));
      return { text: splicedAll(text, splices), count: splices.length };
    },

    writeLines: (text, format, options) => wasm.call((it) => it.writeLines(text, format, options)),
    normalize: (text) => wasm.call((it) => it.normalize(text)),
    compare: (first, second) => wasm.call((it) => it.compare(first, second)),
    partByPart: (first, second) => wasm.call((it) => it.partByPart(first, second)),
    searchStory: (expected, got, isQuick) => wasm.call((it) => it.searchStory(expected, got, isQuick)),
    encodings: (text) => wasm.call((it) => it.encodings(text)),
    encodeAs: (text, family) => wasm.call((it) => it.encodeAs(text, family) ?? ""),
    decodings: (text) => wasm.call((it) => it.decodings(text)),
    fit: (text) => wasm.call((it) => it.fit(text)),
    recipes: (target) =>
      wasm.call((it) => it.recipes(typeof target === "number" ? target : it.familyOf(target))),
    charsetName: (label) => wasm.call((it) => it.charsetName(label)),
    charsetNames: () => wasm.call((it) => it.charsetNames()),
    outputCharset: (charset) => wasm.call((it) => it.outputCharset({ charset })),
  };
}
