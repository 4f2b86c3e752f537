// Findings that leave the user a choice: another repair, how many layers to take off, which charset to read.

import { html, nothing, type TemplateResult } from "lit-html";
import { clip } from "../engine/text";
import type { Alternative, Finding, Guess } from "../engine/types";
import { excerpt } from "../marks/excerpt";
import { showClipped, showText } from "../marks/visible-text";
import { disclosure, type Fold } from "../ui/disclosure";
import { waiting } from "../ui/status";
import { commonText } from "../ui/words";
import type { FindingCommands } from "./cards";
import { findingText } from "./words";

export function otherFixes(finding: Finding, { applyFix }: FindingCommands): unknown {
  const { code, fix: first, alternatives = [] } = finding;
  // Other charsets and fewer layers have lists of their own.
  const others = alternatives.filter(({ charset, layers }) => !charset && !layers);
  if (others.length === 0) return nothing;
  const words = findingText();
  const other = ({ fix, change, hosts: [now, then = ""] = [] }: Alternative): TemplateResult => html`<li>
    <span class="aside">${now ? words.otherHost(now, then) : words.or}</span>${change && excerpt(change.new)}
    <button type="button" data-fix="${code}-alternative" @click=${() => applyFix(fix)}>${words.useThis}</button>
  </li>`;
  return html`<div class="more">${first === undefined ? nothing : html`<p class="aside">${words.doubt}</p>`}<ul class="choices">${others.map(other)}</ul></div>`;
}

export function layers({ evidence, alternatives = [] }: Finding, commands: FindingCommands): unknown {
  if (evidence.kind !== "layers" || evidence.layers.length === 0) return nothing;
  const words = findingText();
  const layer = (text: string, at: number): TemplateResult => {
    const stop = alternatives.find(({ layers }) => layers === at + 1)?.fix;
    const name = words.layer(at + 1);
    return html`<li>
      <span class="aside">${name}</span><code translate="no">${showClipped(text, 200)}</code>
      ${stop === undefined ? commands.actions.copyButton({ key: `layer-${at}`, subject: name, isQuiet: true, text: () => text }) : html`<button type="button" aria-label="${words.useLayer}: ${name}" @click=${() => commands.applyFix(stop)}>${words.useLayer}</button>`}
    </li>`;
  };
  return html`<ol class="more choices layers">${evidence.layers.map(layer)}</ol>`;
}

type ReadAs = FindingCommands["readAs"];

export function tiles(guesses: Guess[] | undefined, isBest: boolean, readAs: ReadAs): TemplateResult {
  const words = findingText();
  if (!guesses) return waiting(commonText().working);
  if (guesses.length === 0) return html`<p class="aside">${words.noReading}</p>`;
  const tile = ({ charset, text, declared }: Guess): TemplateResult =>
    html`<button type="button" data-reading=${charset} @click=${() => readAs?.(charset)}>
    <span class="reading" translate="no">${showText(clip(text, 60))}</span>
    <span class="aside">${charset} · ${declared ? words.declared : isBest ? words.bestGuess : words.guess}</span>
  </button>`;
  return html`<div class="readings">${guesses.map(tile)}</div>
    ${guesses[0]?.sampled && !isBest ? html`<p class="aside">${words.sampled}</p>` : nothing}`;
}

/** With `hasBest`, the first guess is the one that the card names. It shows, and the rest are folded. */
export function otherCharsets(
  guesses: Guess[] | undefined,
  hasBest: boolean,
  fold: Fold,
  { readAs, isGuessShown }: FindingCommands,
): TemplateResult {
  const words = findingText();
  const others = (): TemplateResult => tiles(guesses?.slice(Number(hasBest)), false, readAs);
  return html`<div class="more">
    ${hasBest && !isGuessShown ? tiles(guesses?.slice(0, 1), true, readAs) : nothing}
    ${disclosure(fold, hasBest ? words.readings : words.otherReadings, others)}
  </div>`;
}
