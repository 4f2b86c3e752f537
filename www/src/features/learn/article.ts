import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { LessonId } from "../../marks/lessons";
import { LESSONS } from "../../marks/lessons";
import type { Phrase } from "../../ui/language";
import { commonText } from "../../ui/words";
import type { Computed } from "./computed";
import { learnText } from "./words";
// A lesson's frame, for the live view and for its static page.

export function paragraphs(phrases: (Phrase | Phrase[])[]): TemplateResult[] {
  return phrases.map((phrase) =>
    Array.isArray(phrase)
      ? html`<ol class="prose worked">${phrase.map((step) => html`<li>${step}</li>`)}</ol>`
      : html`<div class="prose">${phrase}</div>`,
  );
}

type AddressOf = (lesson: LessonId) => string;

const nameOf = (computed: Computed, lesson: LessonId): string => learnText().prose[lesson](computed).short;

export function lessonList(computed: Computed, current: string, addressOf: AddressOf): TemplateResult {
  const entry = (lesson: LessonId): TemplateResult =>
    html`<li><a href=${addressOf(lesson)} aria-current=${lesson === current ? "page" : nothing}>${nameOf(computed, lesson)}</a></li>`;
  return html`<nav class="lessons" aria-label=${learnText().lessons}><ol>${LESSONS.map(entry)}</ol></nav>`;
}

export function neighbours(computed: Computed, current: LessonId, addressOf: AddressOf): TemplateResult {
  const at = LESSONS.indexOf(current);
  const link = (lesson: LessonId | undefined, direction: "previous" | "next"): unknown =>
    lesson &&
    html`<a class=${direction} href=${addressOf(lesson)}>${commonText()[direction]}: ${nameOf(computed, lesson)}</a>`;
  return html`<div class="neighbours">${link(LESSONS[at - 1], "previous")}${link(LESSONS[at + 1], "next")}</div>`;
}
