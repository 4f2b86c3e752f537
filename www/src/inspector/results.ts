// The three results, each with its use and its buttons.

import { html, nothing, type TemplateResult } from "lit-html";
import type { TraceSource } from "../engine/trace";
import type { Mode } from "../engine/types";
import type { Inspection } from "./inspection";
import { MODES, type ShownMode } from "./modes";
import { resultText } from "./result-text";
import { codecText } from "./words";

const FUNCTIONS = {
  encode: { component: "encodeURIComponent", uri: "encodeURI", form: "URLSearchParams" },
  decode: { component: "decodeURIComponent", uri: "decodeURI", form: "URLSearchParams" },
};

export type ResultRow = { modes: ShownMode[]; hasResult: boolean };

export interface ResultsSetup {
  /** The modes in which JavaScript throws on the whole text, or nothing while that is unknown. */
  throwsIn: Mode[] | undefined;
  /** Whether each result is cut to its first line. */
  isFolded?: boolean;
  /** The charset is a guess, which the answer above has named. */
  isGuessed?: boolean;
  /** The modes of each row. Those that give the same text may share one. */
  rows?: ShownMode[][];
  foot?: unknown;
  actions?: (row: ResultRow) => TemplateResult;
}

/** What is converted, and how a mode's result is drawn. */
export interface Converted extends Pick<TraceSource, "direction" | "options"> {
  draw(mode: ShownMode): TemplateResult;
}

function resultRow(
  { direction, options, draw }: Converted,
  modes: ShownMode[],
  setup: ResultsSetup,
): unknown {
  const { throwsIn, actions, isGuessed } = setup;
  const [mode = "component", ...alike] = modes;
  const text = codecText();
  const isJavaScript = options.charset === "UTF-8";
  const throws = throwsIn?.includes(mode) ?? false;
  const hasResult = !throws || direction === "decode";
  const isThrown = throws && isJavaScript;
  const name = alike.length === 0 ? html`<code>${FUNCTIONS[direction][mode]}</code>` : nothing;
  const box = (): TemplateResult =>
    alike.reduce((inner, other) => html`<div data-result=${other}>${inner}</div>`, draw(mode));
  return html`<div class="result">
    <div class="result-name">
      <span class="result-title">
        <strong>${modes.map((one) => text.modes[one]).join(" · ")}</strong>
        ${isJavaScript ? name : isGuessed ? nothing : html`<span class="aside">${text.inCharset(options.charset)}</span>`}
      </span>
      <span class=${isThrown ? "use throws" : "use"}>${isThrown ? text.throws : text.uses[direction][mode]}</span>
    </div>
    ${hasResult ? box() : html`<div class="aside"><span data-result=${mode}></span>${text.noResult}</div>`}
    <div class="actions">${actions?.({ modes, hasResult })}</div>
  </div>`;
}

export function results(inspection: Inspection, setup: ResultsSetup): TemplateResult {
  return resultsOf({ ...inspection.trace.source, draw: (mode) => resultText(inspection, mode) }, setup);
}

export function resultsOf(converted: Converted, setup: ResultsSetup): TemplateResult {
  return html`<div class="card results ${setup.isFolded ? "folded" : ""}" role="group" aria-label=${codecText().results}>
    ${(setup.rows ?? MODES.map((mode) => [mode])).map((modes) => resultRow(converted, modes, setup))}
    ${setup.foot && html`<div class="results-foot actions">${setup.foot}</div>`}
  </div>`;
}
