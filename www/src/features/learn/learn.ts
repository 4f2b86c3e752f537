// The Learn view: the list of lessons, and one lesson around its example.

import { IS_SINGLE_FILE } from "../../ui/site";
import { lessonList, neighbours, paragraphs } from "./article";
import { EVERYTHING, PUNCTUATION } from "./characters";
import { brokenLinkExample } from "./examples/broken-link";
import { exerciseExample, practice } from "./examples/exercise";
import "./learn.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Core } from "../../engine/core";
import { LESSONS, type LessonId, lessonFragment } from "../../marks/lessons";
import { onceDrawn } from "../../ui/once-drawn";
import type { Feature } from "../feature";
import { type Computed, computedBy } from "./computed";
import { asciiMapExample } from "./examples/ascii-map";
import { breakagesExample } from "./examples/breakages";
import type { Example } from "./examples/editable";
import { lengthsExample } from "./examples/lengths";
import { serverExample } from "./examples/server";
import { siblingsExample } from "./examples/siblings";
import { spellingsExample } from "./examples/spellings";
import { stagesExample } from "./examples/stages";
import { walkthroughExample } from "./examples/walkthrough";
import { learnText } from "./words";

const EXAMPLES: Record<LessonId, Example> = {
  links: brokenLinkExample,
  bytes: stagesExample,
  reserved: asciiMapExample,
  "utf-8": lengthsExample,
  walkthrough: walkthroughExample,
  decoding: breakagesExample,
  case: spellingsExample,
  modes: serverExample,
  siblings: siblingsExample,
  exercise: exerciseExample,
};

/** The lessons that end with a try of what they taught. */
const PRACTICE: Partial<Record<LessonId, Example>> = {
  reserved: practice(PUNCTUATION),
  "utf-8": practice(EVERYTHING),
};

function startReading(heading: HTMLElement): void {
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
}

function lessonPage(
  computed: Computed,
  current: LessonId,
  example: unknown,
  practice: unknown,
): TemplateResult {
  const { title, before, after } = learnText().prose[current](computed);
  return html`${lessonList(computed, current, lessonFragment)}
    ${keyed(
      current,
      html`<article class="lesson" data-lesson=${current}>
        <h3 id="learn" tabindex="-1" ${onceDrawn(current, startReading)}>${title}</h3>
        ${paragraphs(before)}
        <div class="example">${example}</div>
        ${paragraphs(after)}
        ${practice}
        ${neighbours(computed, current, lessonFragment)}
      </article>`,
    )}`;
}

export const feature: Feature = (host) => {
  // A feature that loads late is made once the full module is there.
  const computed = computedBy(host.engine.full.value as Core);
  const examples = new Map(LESSONS.map((lesson) => [lesson, EXAMPLES[lesson](host, computed)]));
  const practices = new Map(LESSONS.map((lesson) => [lesson, PRACTICE[lesson]?.(host, computed)]));
  return () => {
    const { lesson, examples: edited } = host.input;
    const canShare = !IS_SINGLE_FILE && edited[lesson]?.every((text) => text?.isWellFormed() ?? true);
    const share = canShare
      ? html`<div>${host.actions.copyButton({ key: "example", label: learnText().share, text: host.shareLink })}</div>`
      : nothing;
    return {
      body: lessonPage(computed, lesson, [examples.get(lesson)?.(), share], practices.get(lesson)?.()),
    };
  };
};
