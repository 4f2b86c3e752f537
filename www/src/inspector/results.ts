// The three results, each with its use and its buttons.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Mode } from "../engine/types";
import type { Inspection } from "./inspection";
import { MODES, type ShownMode } from "./modes";
import { resultText } from "./result-text";
import { codecText } from "./words";

const FUNCTIONS = {
  encode: { component: "encodeURIComponent", uri: "encodeURI", form: "URLSearchParams" },
  decode: { component: "decodeURIComponent", uri: "decodeURI", form: "URLSearchParams" },
};

export interface ResultsSetup {
  /** The modes in which JavaScript throws on the whole text, or nothing while that is unknown. */
  throwsIn: Mode[] | undefined;
  /** Whether each result is cut to its first line. */
  isFolded?: boolean;
  head?: unknown;
  foot?: unknown;
  modes?: readonly ShownMode[];
  actions?: (mode: ShownMode, hasResult: boolean) => TemplateResult;
}

function resultRow(
  inspection: Inspection,
  mode: ShownMode,
  { throwsIn, actions }: ResultsSetup,
): TemplateResult {
  const text = codecText();
  const { direction, options } = inspection.trace.source;
  const isJavaScript = options.charset === "UTF-8";
  const throws = throwsIn?.includes(mode) ?? false;
  const hasResult = !throws || direction === "decode";
  const verdict = mode === "form" ? text.neverThrows : text.doesNotThrow;
  const use = text.uses[direction][mode];
  const hasVerdict = direction === "decode" && isJavaScript && throwsIn !== undefined;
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
    ${hasResult ? resultText(inspection, mode) : html`<div class="aside"><span data-result=${mode}></span>${text.noResult}</div>`}
    <div class="actions">${actions?.(mode, hasResult)}</div>
  </div>`;
}

export function results(inspection: Inspection, setup: ResultsSetup): TemplateResult {
  return html`<div class="card results ${setup.isFolded ? "folded" : ""}" role="group" aria-label=${codecText().results}>
    ${setup.head} ${(setup.modes ?? MODES).map((mode) => resultRow(inspection, mode, setup))}
    ${setup.foot && html`<div class="results-foot actions">${setup.foot}</div>`}
  </div>`;
}
