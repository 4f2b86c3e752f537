import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { NameOf } from "../engine/names";
import { clip } from "../engine/text";
import type { Excerpt, Fact, Manner, PartDifference, UrlPartKind } from "../engine/types";
import { codePoint } from "../marks/bytes";
import { excerpt, showStretches } from "../marks/excerpt";
import { partNames } from "../marks/part-name";
import { showCharacter, showText } from "../marks/visible-text";
import { namesOf } from "../runtimes/fit";
import type { Way } from "./story-words";
import { storyText } from "./story-words";
import { compareText } from "./words";
// One answer for each part that differs: the fact, both spellings, and then who does this and what to do.

export interface PartsSetup {
  names: NameOf | undefined;
  /** For a story that runs from the second text to the first. */
  swap?(): void;
}

const withCode = (wording: string): unknown[] =>
  wording.split("`").map((piece, at) => (at % 2 === 1 ? html`<code>${piece}</code>` : piece));
const wordingOf = ({ way, code }: Manner): [string, string] => storyText().steps[(way as Way | null) ?? code];
const quoted = (text: string): TemplateResult =>
  html`<code translate="no">${text.trim() === "" ? [...text].map(showCharacter) : showText(text)}</code>`;

export function labelOf(kind: UrlPartKind, name: string | null): unknown {
  return name === null
    ? partNames()[kind]
    : html`<code translate="no">${showText(clip(name, 60)) || compareText().emptyPart}</code>`;
}

function editHeading(
  { removed, added, unseen }: Extract<Fact, { kind: "edit" }>,
  names: NameOf | undefined,
): [unknown, string?] {
  const text = compareText();
  const named = unseen.map((character) => {
    const point = character.codePointAt(0) ?? 0;
    return html` ${codePoint(point)} <span lang="en">${names?.(point)}</span>`;
  });
  const way = removed === "" ? "added" : added === "" ? "removed" : "replaced";
  if (unseen.length === 0)
    return [
      way === "replaced"
        ? text.replaced(quoted(removed), quoted(added))
        : text[way](removed + added === " " ? text.space : quoted(removed + added)),
    ];
  return [html`${text.unseen[way]}${named}`, text.unseenAdvice];
}

/** What is so, and then the advice, if there is any. */
function heading(
  { fact, kind, sides, steps, causes }: PartDifference,
  { names }: PartsSetup,
): [title: unknown, advice?: unknown] {
  const text = compareText();
  switch (fact.kind) {
    case "same":
      if (kind === "query") return [text.order, text.orderAdvice];
      return causes.length > 0
        ? [html`<span data-story="other-encoder">${text.otherEncoder}</span>`, text.otherEncoderAdvice]
        : [text.same];
    case "story": {
      const title = ([manner]: [Manner, Excerpt], at: number): TemplateResult =>
        html`${at > 0 ? text.next : nothing}<span data-story=${manner.code}>${withCode(wordingOf(manner)[0])}${text.charsets(manner.charsets)}</span>`;
      return [steps.map(title), steps.map(([manner]) => html`${withCode(wordingOf(manner)[1])} `)];
    }
    case "edit":
      return editHeading(fact, names);
    case "missing":
      return [text.only[sides[0] ? 0 : 1]];
    default:
      return [text.facts[fact.kind]];
  }
}

function spelling(side: PartDifference["sides"][number], at: number, showsReading: boolean): TemplateResult {
  const text = compareText();
  const [stretches = [], reading = ""] = side ?? [];
  const isPlain = stretches.map(([stretch]) => stretch).join("") === reading;
  return html`<dt>${text.sides[at]}</dt><dd>
    ${stretches.length > 0 ? html`<code class="excerpt" translate="no">${showStretches(stretches)}</code>` : html`<span class="aside">${side ? text.emptyPart : text.missing}</span>`}
    ${showsReading && !isPlain ? html`<span class="aside">${text.reads}</span> <code class="excerpt" translate="no">${showText(reading)}</code>` : nothing}
  </dd>`;
}

function details({ steps, fits }: PartDifference): unknown {
  const text = compareText();
  const step = ([manner, made]: [Manner, Excerpt]): TemplateResult =>
    html`<li>${withCode(wordingOf(manner)[0])}: ${excerpt(made)}</li>`;
  if (steps.length > 1)
    return html`<details><summary>${text.showSteps}</summary><ol>${steps.map(step)}</ol></details>`;
  const writers = fits.map(
    (fit, at) => fit && html`<dt>${text.sides[at]}</dt><dd data-fit>${namesOf(fit)}</dd>`,
  );
  return fits.some(Boolean)
    ? html`<details><summary>${text.whichEncoders}</summary><dl>${writers}</dl></details>`
    : nothing;
}

export function partAnswer(part: PartDifference, setup: PartsSetup): TemplateResult {
  const text = compareText();
  const { kind, name, line, fact, sides, inner, sameValue, isBackwards } = part;
  const [title, advice] = heading(part, setup);
  const body = html`<p><strong>${title}</strong></p>
    <dl>${sides.map((side, at) => spelling(side, at, !sameValue && inner.length === 0))}</dl>
    ${advice ? html`<p class="advice">${advice}</p>` : nothing}
    ${isBackwards && setup.swap ? html`<p class="advice">${text.backwards} <button type="button" class="link" @click=${setup.swap}>${text.swap}</button></p>` : nothing}
    ${fact.kind === "consequence" ? nothing : details(part)} ${inner.map((one) => partAnswer(one, setup))}`;
  return html`<div class="part" data-part=${name ?? kind} data-why=${fact.kind} data-same-value=${sameValue}>
    <div class="part-name">${line === null ? nothing : html`<span class="aside">${text.line(line)}</span> `}${labelOf(kind, name)}</div>
    <div class="part-answer">${fact.kind === "signature" ? html`<p class="advice">${title}</p>` : body}</div>
  </div>`;
}
