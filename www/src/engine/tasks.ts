// Work on a whole text. A task can run on the page or in a worker, so it takes and gives plain data.
// Those that are not the core's own cut its result down to what the page shows.

import { type Core, startCore } from "./core";
import { DISPLAY_LIMIT } from "./limits";
import { changeBetween, clip, type Excerpt, excerptAround, head, through } from "./text";
import type * as Data from "./types";

export interface ShownFinding extends Data.Finding {
  /** Which character, from 1, the first place starts at. */
  position: number;
  preview?: [Excerpt, Excerpt];
}

export interface ShownUrl extends Data.ParsedUrl {
  /** Present where this browser departs from the URL Standard. */
  ownBrowser?: { href: string | null };
}

export interface ShownComparison extends Omit<Data.Comparison, "first" | "second"> {
  sides: (Omit<Data.ComparedText, "text" | "span"> & { excerpt: Excerpt })[];
}

export interface Tasks extends Core {
  showFindings(text: string, options: Data.DiagnoseOptions): ShownFinding[];
  showGuesses(text: string): Data.Guess[];
  showUrl(text: string, options: Data.ParseUrlOptions): ShownUrl;
  showComparison(first: string, second: string): ShownComparison;
  queryJson(text: string): string;
  encodeInDialect(text: string, index: number): string;
}

export type TaskName = Exclude<keyof Tasks, "openTrace">;
export type TaskArgs<Name extends TaskName> = Parameters<Tasks[Name]>;
export type TaskResult<Name extends TaskName> = ReturnType<Tasks[Name]>;

/** Keeps a little more than is shown, so that the view can tell that there was more. */
function clipParts(level: Data.UrlLevel): void {
  for (const part of level.parts) {
    part.raw = head(part.raw, DISPLAY_LIMIT + 2);
    part.decoded = head(part.decoded, DISPLAY_LIMIT + 2);
    if (part.nested) clipParts(part.nested);
  }
}

/** Guesses differ only from the first word that is not ASCII. */
function fromFirstDifference(text: string): string {
  const first = text.search(/[^ -~]/);
  const before = /[\w=]*$/.exec(text.slice(Math.max(0, first - 16), first))?.[0] ?? "";
  const start = first < 12 ? 0 : first - before.length;
  return (start > 0 ? "…" : "") + clip(text.slice(start), 60);
}

function hrefInThisBrowser(text: string): string | null {
  try {
    return new URL(text).href;
  } catch {
    return null;
  }
}

export function startTasks(module: WebAssembly.Module): Tasks {
  const core = startCore(() => module);
  return {
    ...core,

    showFindings: (text, options) =>
      core.diagnose(text, options).map((finding) => ({
        ...finding,
        position: core.countCharacters(through(text, finding.start)),
        preview: finding.fix === undefined ? undefined : changeBetween(text, finding.fix),
      })),

    showGuesses: (text) =>
      core.guessCharsets(text).map((guess) => ({ ...guess, text: fromFirstDifference(guess.text) })),

    showUrl(text, options) {
      const parsed = core.parseUrl(text, options);
      clipParts(parsed);
      const href = hrefInThisBrowser(text);
      return { ...parsed, ownBrowser: href === parsed.href ? undefined : { href } };
    },

    showComparison(text, other) {
      const { first, second, ...comparison } = core.compare(text, other);
      const sides = [first, second].map(({ text, span, ...side }) => ({
        ...side,
        excerpt: excerptAround(text, span, 120),
      }));
      return { ...comparison, sides };
    },

    queryJson(text) {
      const lines = core
        .queryPairs(text)
        .map(({ key, value }) => `  [${JSON.stringify(key)}, ${JSON.stringify(value)}]`);
      return `[\n${lines.join(",\n")}\n]`;
    },

    encodeInDialect: (text, index) => core.encodeInDialects(text)[index]?.text ?? "",
  };
}
