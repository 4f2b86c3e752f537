// The three results, each with its use and its buttons.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ProblemCode } from "../../../generated/types";
import { codecText } from "../messages/codec";
import { type Lens, MODES, type ShownMode } from "./lens";
import { resultText } from "./result-text";

const FUNCTIONS = {
  encode: { component: "encodeURIComponent", uri: "encodeURI", form: "URLSearchParams" },
  decode: { component: "decodeURIComponent", uri: "decodeURI", form: "URLSearchParams" },
};

export interface ResultsSetup {
  /** The codes of the whole text's problems, or nothing while they are unknown. */
  problems: ProblemCode[] | undefined;
  modes?: readonly ShownMode[];
  actions?: (mode: ShownMode, hasResult: boolean) => TemplateResult;
}

function throwsIn(lens: Lens, mode: ShownMode, problems: ProblemCode[]): boolean {
  if (mode === "form") return false;
  // The encoders throw only on a lone surrogate, and the decoders on everything else.
  const isEncoding = lens.source.direction === "encode";
  return problems.some((code) => (code === "lone-surrogate") === isEncoding);
}

function resultRow(lens: Lens, mode: ShownMode, { problems, actions }: ResultsSetup): TemplateResult {
  const text = codecText();
  const { direction, options } = lens.source;
  const isJavaScript = options.charset === "UTF-8";
  const throws = throwsIn(lens, mode, problems ?? []);
  const hasResult = !throws || direction === "decode";
  const verdict = mode === "form" ? text.neverThrows : text.doesNotThrow;
  const use = text.uses[direction][mode];
  const hasVerdict = direction === "decode" && isJavaScript && problems !== undefined;
  return html`<div class="result">
    <div class="result-name">
      <span class="result-title">
        <strong>${text.modes[mode]}</strong>
        <code>${isJavaScript ? FUNCTIONS[direction][mode] : text.inCharset(options.charset)}</code>
      </span>
      ${
        throws && isJavaScript
          ? html`<span class="use throws">${text.throws}</span>`
          : html`<span class="use">${use}${hasVerdict ? ` · ${verdict}` : nothing}</span>`
      }
    </div>
    ${hasResult ? resultText(lens, mode) : html`<div class="aside"><span data-result=${mode}></span>${text.noResult}</div>`}
    <div class="actions">${actions?.(mode, hasResult)}</div>
  </div>`;
}

export function results(lens: Lens, setup: ResultsSetup): TemplateResult {
  return html`<div class="card results" role="group" aria-label=${codecText().results}>
    ${(setup.modes ?? MODES).map((mode) => resultRow(lens, mode, setup))}
  </div>`;
}
