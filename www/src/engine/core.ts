// The façade over the `full` module: the codec, and everything that needs large tables.

import * as bindings from "../../generated/full.js";
import { type Codec, codecOver } from "./codec";
import { splicedAll } from "./text";
import type * as Data from "./types";
import { type Code, Wasm } from "./wasm";

/** The bindings whose arguments or results need more than passing on. */
interface Adapted {
  parseUrl(text: string, options: Data.ParseOptions): Data.ParsedUrl;
  surveyLines(text: string, direction: Data.Direction, options: Data.AnswerOptions): Data.Survey;
  /** The text with one kind of finding fixed, and how many lines that changed. */
  fixLines(
    text: string,
    code: Data.FindingCode,
    charset: string | undefined,
    options: Data.ReadOptions,
  ): { text: string; count: number };
}

type Direct = Omit<typeof bindings, keyof Adapted | keyof Codec | "default" | "initSync" | "Tracer">;

export type Core = Direct & Codec & Adapted;

/** Starts the module without blocking. If nobody does, its first call starts it. */
export async function instantiate(module: WebAssembly.Module): Promise<void> {
  await bindings.default({ module_or_path: module });
}

/** `onProgress` gets the share of a long task that is done. */
export function startCore(code: () => Code, onProgress: (share: number) => void = () => {}): Core {
  const wasm = new Wasm(bindings, code);
  const guarded = Object.entries(bindings).map(([name, binding]) => [
    name,
    (...args: unknown[]) => wasm.call(() => Reflect.apply(binding, undefined, args)),
  ]);
  const direct: typeof bindings = Object.fromEntries(guarded);
  return {
    ...direct,
    ...codecOver(wasm),
    parseUrl(text, options) {
      const parsed = direct.parseUrl(text, options);
      // From the string itself, since wasm holds a lone surrogate as U+FFFD.
      for (const part of parsed.parts) part.raw = text.slice(part.start, part.end);
      return parsed;
    },
    surveyLines: (text, direction, options) => direct.surveyLines(text, direction, options, onProgress),
    fixLines(text, code, charset, options) {
      const splices = direct.fixLines(text, code, charset, options);
      return { text: splicedAll(text, splices), count: splices.length };
    },
  };
}
