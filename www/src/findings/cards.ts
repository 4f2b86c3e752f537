// What is wrong with the input, why, and the repair.

import { html, nothing, type TemplateResult } from "lit-html";
import type { FindingCode } from "../../../generated/types";
import { rewriteText } from "../editing";
import type { LessonId } from "../lesson-ids";
import { isLarge, PART_SIZE } from "../limits";
import { type FindingFacts, type FindingWording, findingText } from "../messages/findings";
import { shellText } from "../messages/shell";
import { state, update } from "../state";
import { clip, codePointCount, codePointName } from "../text";
import { layers, readings } from "./alternatives";
import { lessonLink } from "./bytes";
import { beforeAndAfter } from "./excerpt";
import type { ShownFinding } from "./findings";
import { label, nameOfInvisible, showCharacter, showText } from "./visible-text";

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

function factsOf({ start, end, evidence, reading, code, severity }: ShownFinding): FindingFacts {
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
    place: quote(state.text.slice(start, end), severity === "error" ? "faulty" : ""),
    characters: html`${points.map((point, at) => [at > 0 ? " " : "", nameOf(point)])}`,
    reading: reading === undefined || reading.length > 48 ? undefined : quote(reading),
    quote,
    evidence,
  };
}

/** Selects a finding's place in the box and in the table. */
function showPlace({ start, end }: ShownFinding): void {
  if (isLarge(state.text)) {
    update({ caret: { offset: start }, part: Math.floor(start / PART_SIZE) });
    return;
  }
  const box = document.getElementById("input") as HTMLTextAreaElement;
  box.setSelectionRange(start, end);
  box.focus();
  update({ caret: { offset: start } });
}

function explanation(finding: ShownFinding): TemplateResult {
  const text = findingText();
  const { title, body } = wordingOf(finding);
  const before = state.text.slice(0, finding.start);
  const position = (isLarge(before) ? before.length : codePointCount(before)) + 1;
  return html`<strong>${text.heading(text.severities[finding.severity], title)}</strong>
    ${body(factsOf(finding))}
    <button type="button" class="link" @click=${() => showPlace(finding)}>${text.where(position, finding.count)}</button>`;
}

function fixButton(finding: ShownFinding): TemplateResult | typeof nothing {
  const { code, fix } = finding;
  const name = wordingOf(finding).fix;
  if (code === "already-encoded") {
    const open = (): void => rewriteText({ view: "decode" });
    return html`<button type="button" @click=${open}>${name}</button>`;
  }
  if (fix === undefined) return nothing;
  return html`<button type="button" data-fix=${code} @click=${() => rewriteText({ text: fix }, () => shellText().fixed)}>${name}</button>`;
}

function findingCard(finding: ShownFinding, all: ShownFinding[], offersReadings: boolean): TemplateResult {
  const { code, severity, preview, evidence } = finding;
  const consequences = all.filter(({ explainedBy }) => explainedBy === code);
  return html`<li class="card finding ${severity}" data-finding=${code}>
    <p>${explanation(finding)} ${lessonLink(LESSON_OF[code])}</p>
    <div class="actions">${fixButton(finding)}</div>
    ${preview ? html`<p class="more preview">${beforeAndAfter(preview)}</p>` : nothing}
    ${evidence.kind === "layers" ? layers(evidence.layers) : nothing}
    ${offersReadings ? readings(code === "legacy-charset" ? "open" : "folded") : nothing}
    ${
      consequences.length > 0
        ? html`<details class="more">
            <summary>${findingText().consequences(consequences.reduce((sum, { count }) => sum + count, 0))}</summary>
            ${consequences.map((folded) => html`<p data-finding=${folded.code}>${explanation(folded)}</p>`)}
          </details>`
        : nothing
    }
  </li>`;
}

/** A fix takes its own button away, and the focus with it. */
function passFocusToUndo(): void {
  // After the drawing, which a real click has already caused and a scripted one has not.
  queueMicrotask(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(".notice button")?.focus({ preventScroll: true });
  });
}

export function findingCards(findings: ShownFinding[]): TemplateResult {
  const leading = findings.filter(({ explainedBy }) => !explainedBy);
  const aboutBytes = leading.find(({ evidence }) => evidence.kind === "charset" || evidence.kind === "bytes");
  return html`<ul id="findings" class="findings" tabindex="-1" aria-label=${findingText().label} @click=${passFocusToUndo}>
    ${leading.map((finding) => findingCard(finding, findings, finding === aboutBytes))}
  </ul>`;
}
