// Work on a whole text. Each task can run on the page or in a worker, so it takes and gives plain data.

import type { Direction, EncodeOptions, UrlLevel } from "../../../generated/types";
import type { CodecBindings, FullBindings } from "../../library/bindings";
import { DISPLAY_LIMIT } from "../limits";
import { changeBetween, clip, excerptAround, head } from "../text";

const CODEC_TASKS = {
  summarize: (wasm: CodecBindings, text: string, direction: Direction, options: EncodeOptions) =>
    wasm.summarize(text, direction, options),

  convert: (wasm: CodecBindings, text: string, direction: Direction, options: EncodeOptions): string =>
    direction === "encode" ? wasm.encode(text, options) : wasm.decodeOnly(text, options),

  encodeInDialect: (wasm: CodecBindings, text: string, index: number): string =>
    wasm.encodeInDialects(text)[index]?.text ?? "",
};

/** Keeps a little more than is shown, so that the view can tell that there was more. */
function clipParts(level: UrlLevel): void {
  for (const part of level.parts) {
    part.raw = head(part.raw, DISPLAY_LIMIT + 2);
    part.decoded = head(part.decoded, DISPLAY_LIMIT + 2);
    if (part.nested) clipParts(part.nested);
  }
}

const FULL_TASKS = {
  diagnose: (wasm: FullBindings, text: string, subject: "plain" | "encoded", charset: string) =>
    wasm.diagnose(text, subject, { charset }).map((finding) => ({
      ...finding,
      preview: finding.fix === undefined ? undefined : changeBetween(text, finding.fix),
    })),

  guess: (wasm: FullBindings, text: string) =>
    wasm.guessCharsets(text).map((guess) => {
      // Readings differ only from the first word that is not ASCII.
      const first = guess.text.search(/[^ -~]/);
      const before = /[\w=]*$/.exec(guess.text.slice(Math.max(0, first - 16), first))?.[0] ?? "";
      const start = first < 12 ? 0 : first - before.length;
      return { ...guess, text: (start > 0 ? "…" : "") + clip(guess.text.slice(start), 60) };
    }),

  parseUrl(wasm: FullBindings, text: string, first: number, count: number) {
    const parsed = wasm.parseUrl(text, first, count);
    clipParts(parsed);
    const ownHref = wasm.hrefInThisBrowser(text) ?? null;
    return { ...parsed, ownBrowser: ownHref === parsed.href ? undefined : { href: ownHref } };
  },

  queryJson(wasm: FullBindings, text: string): string {
    const lines = wasm
      .queryPairs(text)
      .map(({ key, value }) => `  [${JSON.stringify(key)}, ${JSON.stringify(value)}]`);
    return `[\n${lines.join(",\n")}\n]`;
  },

  normalize: (wasm: FullBindings, text: string) => (text.isWellFormed() ? wasm.normalize(text) : null),

  compare(wasm: FullBindings, text: string, other: string) {
    const { first, second, ...comparison } = wasm.compare(text, other);
    const sides = [first, second].map(({ text, span, ...side }) => ({
      ...side,
      excerpt: excerptAround(text, span, 120),
    }));
    return { ...comparison, sides };
  },
};

const TASKS = { ...CODEC_TASKS, ...FULL_TASKS };

export type TaskName = keyof typeof TASKS;
export type TaskArgs<Name extends TaskName> =
  Parameters<(typeof TASKS)[Name]> extends [unknown, ...infer Args] ? Args : never;
export type TaskResult<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export function isCodecTask(name: TaskName): boolean {
  return name in CODEC_TASKS;
}

export function perform(bindings: object, name: TaskName, args: unknown[]): unknown {
  return Reflect.apply(TASKS[name], undefined, [bindings, ...args]);
}
