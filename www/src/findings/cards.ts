// What is wrong with the input, why, and the repair.

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { ShownFinding } from "../engine/tasks";
import { clip, codePointName } from "../engine/text";
import type { FindingCode } from "../engine/types";
import { beforeAndAfter } from "../marks/excerpt";
import { type LessonId, lessonLink } from "../marks/lessons";
import { label, nameOfInvisible, showCharacter, showText } from "../marks/visible-text";
import { layers, otherCharsets } from "./alternatives";
import type { FindingCommands, ShownFindings } from "./model";
import type { FindingFacts, FindingWording } from "./wording";
import { findingText } from "./words";

const LESSON_OF: Record<FindingCode, LessonId> = {
  "bad-escape": "reserved",
  truncated: "decoding",
  "stray-continuation": "decoding",
  overlong: "utf-8",
  surrogate: "utf-8",
  "out-of-range": "utf-8",
  "invalid-byte": "decoding",
  "lone-surrogate": "utf-8",
  unmappable: "siblings",
  "double-encoded": "decoding",
  "already-encoded": "decoding",
  "missing-percent": "walkthrough",
  "plus-as-space": "siblings",
  "plus-not-space": "siblings",
  "legacy-charset": "siblings",
  "line-wrapped": "decoding",
  "percent-u": "bytes",
  "cesu-8": "utf-8",
  mojibake: "decoding",
  "replacement-character": "decoding",
  decomposed: "case",
  invisible: "case",
  "edge-whitespace": "reserved",
  "html-escaped": "modes",
  "json-escaped": "modes",
  "unescaped-userinfo": "modes",
  "unescaped-nested-url": "modes",
  "fragment-cut": "modes",
  "not-rfc3986": "reserved",
  "ipv6-brackets": "modes",
};

function wordingOf({ code, evidence }: ShownFinding): FindingWording[FindingCode] {
  const text = findingText();
  return evidence.kind === "bytes" && evidence.percentSign ? text.percentSign : text.codes[code];
}

function factsOf(
  input: string,
  { start, end, evidence, reading, code, severity }: ShownFinding,
): FindingFacts {
  const quote = (text: string, kind = ""): TemplateResult =>
    html`<code class=${kind} translate="no">${showText(clip(text, 48))}</code>`;
  const nameOf = (point: number): unknown => {
    if (code === "edge-whitespace") return label(nameOfInvisible(point));
    if (code === "lone-surrogate") return codePointName(point);
    const shown = showCharacter(String.fromCodePoint(point));
    return code === "invisible" ? html`${shown} (${codePointName(point)})` : html`<code>${shown}</code>`;
  };
  const points = evidence.kind === "characters" ? evidence.codePoints.slice(0, 6) : [];
  return {
    place: quote(input.slice(start, end), severity === "error" ? "faulty" : ""),
    characters: html`${points.map((point, at) => [at > 0 ? " " : "", nameOf(point)])}`,
    reading: reading === undefined || reading.length > 48 ? undefined : quote(reading),
    quote,
    evidence,
  };
}

function explanation(input: string, finding: ShownFinding, { showPlace }: FindingCommands): TemplateResult {
  const text = findingText();
  const { title, body } = wordingOf(finding);
  return html`<strong>${text.heading(text.severities[finding.severity], title)}</strong>
    ${body(factsOf(input, finding))}
    <button type="button" class="link" @click=${() => showPlace(finding)}>${text.where(finding.position, finding.count)}</button>`;
}

function fixButton(
  finding: ShownFinding,
  { applyFix, decodeIn }: FindingCommands,
): TemplateResult | typeof nothing {
  const { code, fix } = finding;
  const name = wordingOf(finding).fix;
  if (code === "already-encoded")
    return html`<button type="button" @click=${() => decodeIn()}>${name}</button>`;
  if (fix === undefined) return nothing;
  return html`<button type="button" data-fix=${code} @click=${() => applyFix(fix)}>${name}</button>`;
}

function findingCard(
  finding: ShownFinding,
  { text, findings, guesses }: ShownFindings,
  commands: FindingCommands,
): TemplateResult {
  const { code, severity, preview, evidence } = finding;
  const consequences = findings.filter(({ explainedBy }) => explainedBy === code);
  return html`<li class="card finding ${severity}" data-finding=${code}>
    <p>${explanation(text, finding, commands)} ${lessonLink(LESSON_OF[code])}</p>
    <div class="actions">${fixButton(finding, commands)}</div>
    ${preview ? html`<p class="more preview">${beforeAndAfter(preview)}</p>` : nothing}
    ${evidence.kind === "layers" ? layers(evidence.layers, commands) : nothing}
    ${guesses?.code === code ? otherCharsets(guesses, commands) : nothing}
    ${
      consequences.length > 0
        ? html`<details class="more">
            <summary>${findingText().consequences(consequences.reduce((sum, { count }) => sum + count, 0))}</summary>
            ${consequences.map((folded) => html`<p data-finding=${folded.code}>${explanation(text, folded, commands)}</p>`)}
          </details>`
        : nothing
    }
  </li>`;
}

export function findingCards(
  shown: ShownFindings,
  commands: FindingCommands,
): TemplateResult | typeof nothing {
  const leading = shown.findings.filter(({ explainedBy }) => !explainedBy);
  if (leading.length === 0) return nothing;
  // By code, so that the next card's fix does not inherit the focus of one that was just applied.
  return html`<ul id="findings" class="findings" tabindex="-1" aria-label=${findingText().label}>
    ${repeat(
      leading,
      ({ code }) => code,
      (finding) => findingCard(finding, shown, commands),
    )}
  </ul>`;
}
