import { html, type TemplateResult } from "lit-html";
import { markText } from "./words";

/** In teaching order. Each is part of a link that people may have saved. */
export const LESSONS = [
  "links",
  "bytes",
  "reserved",
  "utf-8",
  "walkthrough",
  "decoding",
  "case",
  "modes",
  "siblings",
  "exercise",
] as const;

export type LessonId = (typeof LESSONS)[number];

export function isLesson(name: string | undefined): name is LessonId {
  return LESSONS.some((known) => known === name);
}

export function lessonFragment(lesson: LessonId): string {
  return `#view=learn&lesson=${lesson}`;
}

export function lessonLink(lesson: LessonId): TemplateResult {
  return html`<a class="lesson-link" href=${lessonFragment(lesson)}>${markText().learnMore}</a>`;
}
