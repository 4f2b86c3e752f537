// The cards of data as a query, of a text that is written for a place, and of where a link leads.

import { html, nothing, type TemplateResult } from "lit-html";
import { BOX_LIMIT, DISPLAY_LIMIT, isLarge } from "../../../engine/limits";
import type { Destination, Direction, ListStyle } from "../../../engine/types";
import { showEncoded } from "../../../marks/visible-text";
import type { Host } from "../../feature";
import { destinationText } from "../destination-words";
import { type Choice, nameOf } from "../row";
import { type AboutKind, type Card, line, quoted } from "./frame";
import { cardText } from "./words";

const LIST_STYLES: [ListStyle, string][] = [
  ["repeat", "a=1&a=2"],
  ["brackets", "a[]=1"],
  ["indices", "a[0]=1"],
  ["comma", "a=1,2"],
];

/** Line breaks are the answer's own, as in a program, so they get no label. */
const shown = (text: string): unknown =>
  isLarge(text)
    ? showEncoded(text, DISPLAY_LIMIT)
    : text.split("\n").map((line, at) => [at > 0 ? "\n" : "", showEncoded(line, BOX_LIMIT)]);

export function writtenCard(text: string, direction: Direction, choice: Choice): Card {
  const words = cardText();
  const remark =
    direction === "encode" ? destinationText().destinations[choice as Destination].remark : words.commaLists;
  return {
    title: words.as(nameOf(direction, choice)),
    remark: html`<span class="aside">· ${remark}</span>`,
    content: shown(text),
  };
}

export const refusalCard = (title: string, reason: unknown): TemplateResult =>
  html`<section class="card answer in-doubt panel" data-answer="refused" aria-label=${title}><p><strong>${title}</strong> ${reason}</p></section>`;

export function queryCard(host: Host, query: string, { count, hasList, leftOut }: AboutKind<"query">): Card {
  const words = cardText();
  const style = ([lists, example]: [ListStyle, string]): TemplateResult =>
    html`<button type="button" data-lists=${lists} aria-pressed=${(host.input.choices.lists ?? "repeat") === lists} translate="no" @click=${() => host.choose({ lists })}>${example}</button>`;
  const styles = html`<div class="actions" role="group" aria-label=${words.listAs}>${words.listAs} ${LIST_STYLES.map(style)}</div>`;
  return {
    title: words.asQuery,
    remark: html`<span class="aside">· ${words.parameters(count)}</span>`,
    content: shown(query),
    lines: [
      leftOut.length > 0 ? line(words.leftOut(leftOut.length, quoted(leftOut.join(", ")))) : nothing,
      hasList ? line(styles) : nothing,
    ],
  };
}

export function destinationCard(url: string, { via, host }: AboutKind<"destination">): Card {
  const words = cardText();
  return {
    title: words.leadsTo,
    remark: html`<span class="aside">· <code translate="no">${host}</code></span>`,
    content: showEncoded(url, BOX_LIMIT),
    lines: line(words.readFromText(quoted(via.join(" → ")))),
  };
}
