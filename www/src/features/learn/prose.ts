import type { LessonId } from "../../marks/lessons";
import type { Phrase } from "../../ui/language";
import type { Computed } from "./computed";

/** The words of one lesson, before and after its example. */
export interface LessonProse {
  short: string;
  title: string;
  /** One sentence, for search engines and link previews. */
  summary: string;
  /** A list is a worked example, step by step. */
  before: (Phrase | Phrase[])[];
  after: Phrase[];
}

/** Functions, because the words hold values that the engine computes. */
export type Prose = Record<LessonId, (computed: Computed) => LessonProse>;
