// The outcome of a comparison. Its headline counts the answers under it.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { PartByPart } from "../engine/types";
import type { PartsSetup } from "./parts";
import { partAnswer } from "./parts";
import { compareText } from "./words";
import "./comparison.css";

const SIGNS = { identical: "=", equivalent: "≡", different: "≠", alike: "≈" };

export function headline({
  verdict,
  counts: [changed, respelled],
}: PartByPart): [word: keyof typeof SIGNS, summary: string] {
  const text = compareText();
  if (verdict === "identical") return [verdict, text.identical];
  // Half a character is all that differs.
  if (changed + respelled === 0) return [verdict, text.loneSurrogate];
  return [
    changed > 0 ? "different" : verdict === "different" ? "alike" : verdict,
    text.summary(changed, respelled),
  ];
}

export function verdictCard(comparison: PartByPart, setup: PartsSetup, foot?: unknown): TemplateResult {
  const text = compareText();
  const { verdict, parts, counts } = comparison;
  const [word, summary] = headline(comparison);
  const unlisted = counts[0] + counts[1] - parts.length;
  return html`<div class="card verdict ${word}" data-verdict=${verdict}>
    <p class="verdict-line"><strong><span aria-hidden="true">${SIGNS[word]}</span> ${text.verdicts[word]}</strong> ${summary}</p>
    ${parts.map((part) => partAnswer(part, setup))}
    ${unlisted > 0 ? html`<p class="aside">${text.moreRows(unlisted)}</p>` : nothing}
    ${foot}
  </div>`;
}
