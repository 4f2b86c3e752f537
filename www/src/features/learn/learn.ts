// The Learn view: the list of lessons, and one lesson around its example.

import "./learn.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { LESSONS, type LessonId } from "../../lesson-ids";
import { placeFragment } from "../../link";
import type { Phrase } from "../../messages/catalogue";
import { shellText } from "../../messages/shell";
import { state } from "../../state";
import { asciiMapExample } from "./examples/ascii-map";
import { breakagesExample } from "./examples/breakages";
import { exercise } from "./examples/exercise";
import { lengthsExample } from "./examples/lengths";
import { serverExample } from "./examples/server";
import { siblingsExample } from "./examples/siblings";
import { spellingsExample } from "./examples/spellings";
import { stagesExample } from "./examples/stages";
import { walkthroughExample } from "./examples/walkthrough";
import { learnText } from "./messages";

const EXAMPLES: Record<LessonId, () => TemplateResult> = {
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

function paragraphs(phrases: Phrase[]): TemplateResult[] {
  return phrases.map((phrase) => html`<p class="prose">${phrase}</p>`);
}

function neighbour(
  lesson: LessonId | undefined,
  direction: "previous" | "next",
): TemplateResult | typeof nothing {
  if (!lesson) return nothing;
  const { short } = learnText().prose[lesson]();
  return html`<a class=${direction} href=${placeFragment("learn", lesson)}>${shellText()[direction]}: ${short}</a>`;
}

export function view(): TemplateResult {
  const text = learnText();
  const current = state.lesson ?? LESSONS[0];
  const at = LESSONS.indexOf(current);
  const { title, before, after } = text.prose[current]();
  const entry = (lesson: LessonId): TemplateResult =>
    html`<li><a href=${placeFragment("learn", lesson)} aria-current=${lesson === current ? "page" : nothing}>${text.prose[lesson]().short}</a></li>`;
  return html`<nav class="lessons" aria-label=${text.lessons}>
      <ol>${LESSONS.map(entry)}</ol>
      ${state.isSample ? nothing : html`<a class="back" href=${placeFragment(state.lastTool)}>← ${text.back}</a>`}
    </nav>
    ${keyed(
      current,
      html`<article class="lesson" data-lesson=${current}>
        <h3 id="learn" tabindex="-1">${title}</h3>
        ${paragraphs(before)}
        <div class="example">${EXAMPLES[current]()}</div>
        ${paragraphs(after)}
        <div class="neighbours">${neighbour(LESSONS[at - 1], "previous")}${neighbour(LESSONS[at + 1], "next")}</div>
      </article>`,
    )}`;
}
