// The stages' marks, which look the same everywhere.

import { html, nothing, type TemplateResult } from "lit-html";
import type { LessonId } from "../lesson-ids";
import { placeFragment } from "../link";
import { detailText } from "../messages/detail";
import { state } from "../state";
import { codePointName, hex } from "../text";

export function byteBox(byte: number): TemplateResult {
  return html`<span class="byte">${hex(byte)}</span>`;
}

export function missingByte(content = "??"): TemplateResult {
  return html`<span class="byte missing">${content}</span>`;
}

export function codePoint(value: number): TemplateResult {
  return html`<span class="code-point">${codePointName(value)}</span>`;
}

export function lessonLink(lesson: LessonId): TemplateResult | typeof nothing {
  if (state.view === "learn" && state.lesson === lesson) return nothing;
  return html`<a class="lesson-link" href=${placeFragment("learn", lesson)}>${detailText().learnMore}</a>`;
}
