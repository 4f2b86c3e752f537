// The Learn view: the list of lessons, and one lesson around its example.

import "./learn.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Core } from "../../engine/core";
import { LESSONS, type LessonId, lessonFragment } from "../../marks/lessons";
import type { Phrase } from "../../ui/language";
import { onceDrawn } from "../../ui/once-drawn";
import { commonText } from "../../ui/words";
import type { Feature } from "../feature";
import { type Computed, computedBy } from "./computed";
import { asciiMapExample } from "./examples/ascii-map";
import { breakagesExample } from "./examples/breakages";
import type { Example } from "./examples/editable";
import { exercise } from "./examples/exercise";
import { lengthsExample } from "./examples/lengths";
import { serverExample } from "./examples/server";
import { siblingsExample } from "./examples/siblings";
import { spellingsExample } from "./examples/spellings";
import { stagesExample } from "./examples/stages";
import { walkthroughExample } from "./examples/walkthrough";
import { learnText } from "./words";

const EXAMPLES: Record<LessonId, Example> = {
  bytes: stagesExample,
  reserved: asciiMapExample,
  "utf-8": lengthsExample,
  walkthrough: walkthroughExample,
  decoding: breakagesExample,
  case: spellingsExample,
  modes: serverExample,
  siblings: siblingsExample,
  exercise,
};

function paragraphs(phrases: (Phrase | Phrase[])[]): TemplateResult[] {
  return phrases.map((phrase) =>
    Array.isArray(phrase)
      ? html`<ol class="prose worked">${phrase.map((step) => html`<li>${step}</li>`)}</ol>`
      : html`<div class="prose">${phrase}</div>`,
  );
}

function startReading(heading: HTMLElement): void {
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
}

function lessonPage(computed: Computed, current: LessonId, example: unknown): TemplateResult {
  const text = learnText();
  const at = LESSONS.indexOf(current);
  const { title, before, after } = text.prose[current](computed);
  const nameOf = (lesson: LessonId): string => text.prose[lesson](computed).short;
  const entry = (lesson: LessonId): TemplateResult =>
    html`<li><a href=${lessonFragment(lesson)} aria-current=${lesson === current ? "page" : nothing}>${nameOf(lesson)}</a></li>`;
  const neighbour = (lesson: LessonId | undefined, direction: "previous" | "next"): unknown =>
    lesson &&
    html`<a class=${direction} href=${lessonFragment(lesson)}>${commonText()[direction]}: ${nameOf(lesson)}</a>`;
  return html`<nav class="lessons" aria-label=${text.lessons}><ol>${LESSONS.map(entry)}</ol></nav>
    ${keyed(
      current,
      html`<article class="lesson" data-lesson=${current}>
        <h3 id="learn" tabindex="-1" ${onceDrawn(current, startReading)}>${title}</h3>
        ${paragraphs(before)}
        <div class="example">${example}</div>
        ${paragraphs(after)}
        <div class="neighbours">${neighbour(LESSONS[at - 1], "previous")}${neighbour(LESSONS[at + 1], "next")}</div>
      </article>`,
    )}`;
}

export const feature: Feature = (host) => {
  // A feature that loads late is made once the full module is there.
  const computed = computedBy(host.engine.full.value as Core);
  const examples = new Map(LESSONS.map((lesson) => [lesson, EXAMPLES[lesson](host, computed)]));
  return () => {
    const { lesson, examples: edited } = host.input;
    const canShare = edited[lesson]?.every((text) => text?.isWellFormed() ?? true);
    const share = canShare
      ? html`<div>${host.actions.copyButton({ key: "example", label: learnText().share, text: host.shareLink })}</div>`
      : nothing;
    return { body: lessonPage(computed, lesson, [examples.get(lesson)?.(), share]) };
  };
};
