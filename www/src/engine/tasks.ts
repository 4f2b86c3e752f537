// Work on a whole text. A task can run on the page or in a worker, so it takes and gives plain data.
// Those that are not the core's own cut its result down to what the page shows.

import { type Core, startCore } from "./core";
import { DISPLAY_LIMIT, isLarge } from "./limits";
import { clip, head } from "./text";
import type * as Data from "./types";

export { instantiate } from "./core";

export interface ShownUrl extends Data.ParsedUrl {
  hasFragment: boolean;
  /** For each of the `differences`, where both sides have the part. */
  changes: (Data.Change | undefined)[];
  /** Present where this browser departs from the URL Standard. */
  ownBrowser?: { href: string | null };
}

export interface ShownStory {
  /** In place of its text, each step has what it changed. */
  steps: (Omit<Data.StoryStep, "after"> & { after: Data.Excerpt })[] | null;
  /** Whether the steps lead from the second text to the first. */
  isBackwards: boolean;
  stoppedEarly: boolean;
}

export interface ShownComparison extends Data.PartByPart {
  /** If one step is all there is to it. */
  story: ShownStory | undefined;
  /** What normalising did to each of two equivalent texts, unless they are large. */
  normalSteps: ShownNormalStep[][];
}

export interface ShownNormalStep {
  kind: Data.NormalizeStepKind;
  change: Data.Change;
}

export interface ShownNormal {
  text: string;
  steps: ShownNormalStep[];
}

export interface Tasks extends Core {
  showGuesses(text: string, options: Data.ReadOptions): Data.Guess[];
  showOutline(text: string, options: Data.ReadOptions): Data.Outline;
  /** The whole value of the entry that these indices lead to. */
  entryValue(text: string, path: number[], options: Data.ReadOptions): string;
  showUrl(text: string): ShownUrl;
  showNormal(text: string): ShownNormal;
  showComparison(first: string, second: string): ShownComparison;
  showStory(first: string, second: string): ShownStory;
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

/** Guesses differ only from the first word that is not ASCII. */
function fromFirstDifference(text: string): string {
  const first = text.search(/[^ -~]/);
  const before = /[\w=]*$/.exec(text.slice(Math.max(0, first - 16), first))?.[0] ?? "";
  const start = first < 12 ? 0 : first - before.length;
  return (start > 0 ? "…" : "") + clip(text.slice(start), 60);
}

export function startTasks(module: WebAssembly.Module, onProgress?: (share: number) => void): Tasks {
  const core = startCore(() => module, onProgress);
  const shownSteps = (steps: Data.NormalizeStep[]): ShownNormalStep[] =>
    steps.map(({ kind, before, after }) => ({ kind, change: core.changeBetween(before, after) }));
  function shownStory(from: string, { steps, stoppedEarly }: Data.Story, isBackwards = false): ShownStory {
    const shown = steps?.map((step, at) => ({
      ...step,
      after: core.changeBetween(steps[at - 1]?.after ?? from, step.after).new,
    }));
    return { steps: shown ?? null, isBackwards, stoppedEarly };
  }
  return {
    ...core,

    showGuesses: (text, options) =>
      core.guessCharsets(text, options).map((guess) => ({ ...guess, text: fromFirstDifference(guess.text) })),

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
    showNormal(text) {
      const normal = core.normalize(text);
      return { text: normal.text, steps: shownSteps(normal.steps) };
    },

    showComparison(text, other) {
      const parts = core.partByPart(text, other);
      const story = core.searchStory(text, other, true);
      const normal =
        parts.verdict === "equivalent" && !isLarge(text) && !isLarge(other) && core.compare(text, other);
      return {
        ...parts,
        story: story.steps ? shownStory(text, story) : undefined,
        normalSteps: normal ? [normal.first.steps, normal.second.steps].map(shownSteps) : [],
      };
    },

    showStory(text, other) {
      const story = core.searchStory(text, other, false);
      const backwards = story.steps ? undefined : core.searchStory(other, text, false);
      return backwards?.steps ? shownStory(other, backwards, true) : shownStory(text, story);
    },

    queryJson(text, options) {
      const lines = core
        .parameters(text, options)
        .map(({ key, value }) => `  [${JSON.stringify(key)}, ${JSON.stringify(value)}]`);
      return `[\n${lines.join(",\n")}\n]`;
    },
  };
}
