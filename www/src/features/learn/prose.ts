import type { LessonId } from "../../lesson-ids";
import type { Phrase } from "../../messages/catalogue";

/** The words of one lesson, before and after its example. */
export interface LessonProse {
  short: string;
  title: string;
  before: Phrase[];
  after: Phrase[];
}

/** Functions, because the words hold values that the engine computes. */
export type Prose = Record<LessonId, () => LessonProse>;
