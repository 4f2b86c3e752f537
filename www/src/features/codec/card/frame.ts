// The one kind of card that a first answer stands in: what it is, the answer, and how to check it.

import { html, nothing, type TemplateResult } from "lit-html";
import type { About, FindingCode } from "../../../engine/types";
import { showClipped } from "../../../marks/visible-text";
import type { Actions } from "../../../ui/actions";
import { commonText } from "../../../ui/words";
import "./card.css";

export interface Card {
  title: string;
  /** Stands beside the title. */
  remark?: unknown;
  content: unknown;
  /** What stands under the answer. */
  lines?: unknown;
  isInDoubt?: boolean;
  /** The code of the finding that it takes the place of. */
  finding?: FindingCode;
}

export const COPY_KEY = "answer";

export type AboutKind<Kind> = Extract<About, { kind: Kind }>;

/** A line under the answer: what to check, and what else can be done. */
export const line = (proof: unknown, controls?: unknown): TemplateResult =>
  html`<div class="answer-line"><div>${proof}</div>${controls ? html`<div class="actions">${controls}</div>` : nothing}</div>`;

export function cardView(card: Card, kind: string, text: string, actions: Actions): TemplateResult {
  const { title, remark, content, lines, isInDoubt, finding } = card;
  return html`<section class="card answer ${isInDoubt ? "in-doubt" : ""}" data-answer=${kind} data-finding=${finding ?? nothing} aria-label=${title}>
    <div class="answer-head">
      <p><strong>${title}</strong> ${remark}</p>
      ${actions.copyButton({ key: COPY_KEY, subject: title, isFirst: !isInDoubt, text: () => text })}
      <div class="answer-text" tabindex="0" role="group" aria-label=${commonText().firstAnswer} data-url=${kind === "url" ? "working" : nothing} translate="no">${content}</div>
    </div>
    ${lines}
  </section>`;
}

export const quoted = (text: string): TemplateResult =>
  html`<code translate="no">${showClipped(text, 300)}</code>`;
