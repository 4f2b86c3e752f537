// Work on a whole text. A task can run on the page or in a worker, so it takes and gives plain data.
// Those that are not the core's own cut its result down to what the page shows.

import { type Core, startCore } from "./core";
import { DISPLAY_LIMIT } from "./limits";
import { spansAfter } from "./spans";
import { head } from "./text";
import type * as Data from "./types";

export { instantiate } from "./core";

export interface ShownUrl extends Data.ParsedUrl {
  hasFragment: boolean;
  /** For each of the `differences`, where both sides have the part. */
  changes: (Data.Change | undefined)[];
  /** Present where this browser departs from the URL Standard. */
  ownBrowser?: { href: string | null };
}

export interface Tasks extends Core {
  spansAfter: typeof spansAfter;

  showOutline(text: string, options: Data.ReadOptions): Data.Outline;
  /** The whole value of the entry that these indices lead to. */
  entryValue(text: string, path: number[], options: Data.ReadOptions): string;
  showUrl(text: string): ShownUrl;

  queryJson(text: string, options: Data.ReadOptions): string;
}

export type TaskName = Exclude<keyof Tasks, "openTrace">;
export type TaskArgs<Name extends TaskName> = Parameters<Tasks[Name]>;
export type TaskResult<Name extends TaskName> = ReturnType<Tasks[Name]>;

/** Keeps a little more than is shown, so that the view can tell that there was more. */
function clipEntries(entries: Data.Entry[]): void {
  for (const entry of entries) {
    for (const key of ["name", "value", "raw", "indented"] as const) {
      const text = entry[key];
      if (text) entry[key] = head(text, DISPLAY_LIMIT + 2);
    }
    clipEntries(entry.children);
  }
}

export function startTasks(module: WebAssembly.Module, onProgress?: (share: number) => void): Tasks {
  const core = startCore(() => module, onProgress);
  return {
    ...core,
    spansAfter,

    showOutline(text, options) {
      const outline = core.outline(text, options);
      clipEntries(outline.entries);
      return outline;
    },

    entryValue(text, path, options) {
      let entry = { children: core.outline(text, options).entries, value: "" };
      for (const index of path) entry = entry.children[index] ?? entry;
      return entry.value;
    },

    showUrl(text) {
      const parsed = core.parseUrl(text, { count: 0 });
      const href = core.hrefInThisBrowser(text) ?? null;
      const changes = parsed.differences.map(({ typed, sent }) =>
        typed && sent ? core.changeBetween(typed, sent) : undefined,
      );
      const hasFragment = parsed.parts.some(({ kind }) => kind === "fragment");
      return {
        ...parsed,
        parts: [],
        hasFragment,
        changes,
        ownBrowser: href === parsed.href ? undefined : { href },
      };
    },

    queryJson(text, options) {
      const lines = core
        .parameters(text, options)
        .map(({ key, value }) => `  [${JSON.stringify(key)}, ${JSON.stringify(value)}]`);
      return `[\n${lines.join(",\n")}\n]`;
    },
  };
}
