// Findings that leave the user a choice: how many layers to take off, and which charset to read.

import { html, nothing, type TemplateResult } from "lit-html";
import { rewriteText } from "../editing";
import { compute } from "../engine/runner";
import { findingText } from "../messages/findings";
import { shellText } from "../messages/shell";
import { state } from "../state";
import { copyButton } from "./buttons";
import { disclosure } from "./disclosure";
import { waiting } from "./status";
import { showClipped, showText } from "./visible-text";

/** The core ranks charsets on this many bytes. */
const GUESS_SAMPLE = 256;

export function layers(texts: string[]): TemplateResult | typeof nothing {
  if (texts.length === 0) return nothing;
  const words = findingText();
  // The last is the plain text. As the input, it would be decoded once more.
  const action = (text: string, at: number): TemplateResult =>
    at === texts.length - 1
      ? copyButton({ key: "layer", subject: words.layer(at + 1), text: () => text })
      : html`<button
          type="button"
          aria-label="${words.useLayer}: ${words.layer(at + 1)}"
          @click=${() => rewriteText({ text }, () => shellText().fixed)}
        >${words.useLayer}</button>`;
  const layer = (text: string, at: number): TemplateResult => html`<li>
    <span class="aside">${words.layer(at + 1)}</span>
    <code translate="no">${showClipped(text, 200)}</code>
    ${action(text, at)}
  </li>`;
  return html`<ol class="more layers">${texts.map(layer)}</ol>`;
}

function readingButtons(): TemplateResult | typeof nothing {
  const words = findingText();
  const guesses = compute("guess", state.text)?.filter(({ charset }) => charset !== state.options.charset);
  if (!guesses) return waiting();
  if (guesses.length === 0) return html`<p class="aside">${words.noReading}</p>`;
  const readAs = (charset: string): void =>
    rewriteText({ view: "decode", options: { ...state.options, charset } }, () =>
      findingText().readingAs(charset),
    );
  return html`<div class="readings">
    ${guesses.map(
      (
        { charset, text, declared },
        rank,
      ) => html`<button type="button" data-reading=${charset} @click=${() => readAs(charset)}>
        <span class="reading" translate="no">${showText(text)}</span>
        <span class="aside">${charset} · ${declared ? words.declared : rank === 0 ? words.bestGuess : words.guess}</span>
      </button>`,
    )}
  </div>
  ${state.text.length > GUESS_SAMPLE ? html`<p class="aside">${words.sampled}</p>` : nothing}`;
}

export function readings(display: "open" | "folded"): TemplateResult {
  const words = findingText();
  return html`<div class="more">
    ${display === "open" ? html`<p class="aside">${words.readings}</p>${readingButtons()}` : disclosure("readings", words.otherReadings, readingButtons)}
  </div>`;
}
