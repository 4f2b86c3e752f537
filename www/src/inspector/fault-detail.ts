// The detail panel for a step with a problem.

import { html, nothing, type TemplateResult } from "lit-html";
import { codePointName, range } from "../engine/text";
import type { Explanation, ProblemCode, Step } from "../engine/types";
import { byteBox, codePoint, missingByte } from "../marks/bytes";
import { lessonLink } from "../marks/lessons";
import { byteBits } from "./bits";
import { type FaultFacts, faultText } from "./fault-words";

export function faultDetail(
  charset: string,
  step: Step,
  code: ProblemCode,
  explanation: Explanation,
): TemplateResult {
  const text = faultText();
  const { bits, missingBytes, spelled } = explanation;
  const facts: FaultFacts = {
    marker: bits[0]?.marker ?? "",
    present: bits.length,
    missing: missingBytes,
    lowest: codePointName(spelled?.[0] ?? 0),
    highest: codePointName(spelled?.[1] ?? 0),
    charset,
  };
  const isLegacy = bits.length === 0 && (code === "truncated" || code === "invalid-byte");
  const bytes = code === "bad-escape" ? [] : step.bytes;
  const column = (top: unknown, bottom: unknown): TemplateResult => html`<div>${top}${bottom}</div>`;
  return html`
    <h3>${isLegacy ? text.legacyTitle : text.codes[code].title} ${step.codePoint === null ? nothing : codePoint(step.codePoint)}</h3>
    ${spelled ? html`<p class="stage-name">${text.promise(facts)}</p>` : nothing}
    <div class="fault-bytes" translate="no">
      ${bytes.map((byte, at) => column(bits[at] ? byteBits(bits, at) : nothing, byteBox(byte)))}
      ${range(0, missingBytes).map(() => column(html`<span class="bits missing">10??????</span>`, missingByte()))}
    </div>
    <p>
      ${isLegacy ? text.legacy(charset) : text.codes[code].body(facts)}
      ${lessonLink(isLegacy || code === "unmappable" ? "siblings" : "decoding")}
    </p>`;
}
