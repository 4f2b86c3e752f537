// Findings that leave the user a choice: how many layers to take off, and which charset to read.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Guess } from "../engine/types";
import { showClipped, showText } from "../marks/visible-text";
import { disclosure } from "../ui/disclosure";
import { waiting } from "../ui/status";
import { commonText } from "../ui/words";
import type { FindingCommands, ShownFindings } from "./model";
import { findingText } from "./words";

export function layers(
  texts: string[],
  { actions, applyFix }: FindingCommands,
): TemplateResult | typeof nothing {
  if (texts.length === 0) return nothing;
  const words = findingText();
  // The last is the plain text. As the input, it would be decoded once more.
  const action = (text: string, at: number): TemplateResult =>
    at === texts.length - 1
      ? actions.copyButton({ key: "layer", subject: words.layer(at + 1), text: () => text })
      : html`<button type="button" aria-label="${words.useLayer}: ${words.layer(at + 1)}" @click=${() => applyFix(text)}>${words.useLayer}</button>`;
  const layer = (text: string, at: number): TemplateResult => html`<li>
    <span class="aside">${words.layer(at + 1)}</span>
    <code translate="no">${showClipped(text, 200)}</code>
    ${action(text, at)}
  </li>`;
  return html`<ol class="more layers">${texts.map(layer)}</ol>`;
}

function guessButtons(guesses: Guess[] | undefined, { decodeIn }: FindingCommands): TemplateResult {
  const words = findingText();
  if (!guesses) return waiting(commonText().working);
  if (guesses.length === 0) return html`<p class="aside">${words.noReading}</p>`;
  const tile = (
    { charset, text, declared }: Guess,
    rank: number,
  ): TemplateResult => html`<button type="button" data-reading=${charset} @click=${() => decodeIn(charset)}>
    <span class="reading" translate="no">${showText(text)}</span>
    <span class="aside">${charset} · ${declared ? words.declared : rank === 0 ? words.bestGuess : words.guess}</span>
  </button>`;
  return html`<div class="readings">${guesses.map(tile)}</div>
    ${guesses[0]?.sampled ? html`<p class="aside">${words.sampled}</p>` : nothing}`;
}

export function otherCharsets(
  { fold, list }: NonNullable<ShownFindings["guesses"]>,
  commands: FindingCommands,
): TemplateResult {
  const words = findingText();
  const buttons = (): TemplateResult => guessButtons(list, commands);
  return html`<div class="more">
    ${fold ? disclosure(fold, words.otherReadings, buttons) : html`<p class="aside">${words.readings}</p>${buttons()}`}
  </div>`;
}
