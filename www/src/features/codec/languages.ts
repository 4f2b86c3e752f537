// The text as other languages encode it, or decode it.

import { html, nothing, type TemplateResult } from "lit-html";
import { head } from "../../engine/text";
import type { Decoding, Direction, Encoding, Mode, Outcome } from "../../engine/types";
import type { ShownMode } from "../../inspector/modes";
import { codecText } from "../../inspector/words";
import { showStretches } from "../../marks/excerpt";
import { showText } from "../../marks/visible-text";
import { fitInBrief, fitInFull } from "../../runtimes/fit";
import { recipeList } from "../../runtimes/recipes";
import { runtimeText } from "../../runtimes/words";
import { disclosure, Fold } from "../../ui/disclosure";
import type { Host } from "../feature";

const SHOWN = { encode: 200, decode: 1000 };
/** A fit of more families than this tells too little to stand outside the disclosure. */
const TELLING_FIT = 2;
/** The family of strict RFC 3986. */
const STRICT = 0;
const TARGETS: (Mode | number)[] = ["component", "uri", "form", STRICT];

function outcomeView(outcome: Outcome): unknown {
  const text = runtimeText();
  switch (outcome.kind) {
    case "error":
      return html`<span class="use throws">${text.error}</span>`;
    case "pairs":
      return outcome.value.length > 0
        ? html`<dl>${outcome.value.map(([name, value]) => html`<dt>${showText(name)}</dt><dd>${showText(value)}</dd>`)}</dl>`
        : html`<span class="aside">${text.noPairs}</span>`;
    default:
      return [
        showText(outcome.value),
        outcome.kind === "bytes" ? html` <span class="aside">${text.bytes}</span>` : nothing,
      ];
  }
}

export class Languages {
  readonly #fold: Fold;
  #target: Mode | number = "component";

  constructor(
    private readonly host: Host,
    private readonly direction: Direction,
  ) {
    this.#fold = new Fold("dialects", host.redraw);
  }

  update(): unknown {
    const { text } = this.host.input;
    if (text === "") return nothing;
    const shown = head(text, SHOWN[this.direction]);
    if (this.direction === "encode")
      return this.#encoders(shown, shown === text ? "" : runtimeText().clipped);
    if (shown === text) return this.#decoders(text, "");
    // A character can take twelve units as escapes, and the cut must not break it.
    const start = this.host.engine.compute("startOf", head(text, SHOWN.decode + 12), SHOWN.decode);
    return this.#decoders(start ?? "", runtimeText().clipped);
  }

  #encoders(start: string, remark: string): TemplateResult {
    const text = runtimeText();
    const { engine, actions } = this.host;
    const { isOpen } = this.#fold;
    const encodings = isOpen && start.isWellFormed() ? engine.compute("encodings", start) : undefined;
    const family = typeof this.#target === "number" ? this.#target : engine.compute("familyOf", this.#target);
    const recipes = (isOpen && engine.compute("recipes", family ?? STRICT)) || [];
    return disclosure(this.#fold, text.encoders, () =>
      encodings
        ? html`<p class="hint">${text.utf8} ${remark}</p>
          <div class="card dialects">${encodings.map((encoding, family) => this.#encoding(encoding, family))}</div>
          <div class="card panel">${this.#targets()} ${recipeList(recipes, actions)}</div>`
        : html`<p class="hint">${codecText().noResult}</p>`,
    );
  }

  #encoding({ encoders, stretches }: Encoding, family: number): TemplateResult {
    const { actions, engine } = this.host;
    const whole = (): string | Promise<string> => engine.run("encodeAs", this.host.input.text, family);
    return html`<div class="result">
      <div class="result-name">
        ${family === STRICT ? html`<strong>${codecText().strict}</strong>` : nothing}
        <span class="use" translate="no">${encoders.join(", ")}</span>
      </div>
      <div class="mono wrapped" translate="no">${showStretches(stretches)}</div>
      <div class="actions">${actions.copyButton({ key: `dialect-${family}`, subject: encoders[0] ?? "", text: whole })}</div>
    </div>`;
  }

  #targets(): TemplateResult {
    const nameOf = (target: Mode | number): string =>
      typeof target === "number" ? codecText().strict : codecText().modes[target as ShownMode];
    const choose = ({ target }: { target: HTMLSelectElement }): void => {
      this.#target = TARGETS[target.selectedIndex] ?? STRICT;
      this.host.redraw();
    };
    return html`<label class="pick">${runtimeText().recipes}
      <select @change=${choose}>${TARGETS.map((target) => html`<option ?selected=${target === this.#target}>${nameOf(target)}</option>`)}</select>
    </label>`;
  }

  #decoders(start: string, remark: string): TemplateResult {
    const { engine } = this.host;
    const { isOpen } = this.#fold;
    const fit = engine.compute("fit", start);
    const decodings = (isOpen && engine.compute("decodings", start)) || [];
    const row = ({
      decoders,
      outcome,
    }: Decoding): TemplateResult => html`<div class="result" data-outcome=${outcome.kind}>
      <div class="result-name"><span class="use" translate="no">${decoders.join(", ")}</span></div>
      <div class="mono wrapped" translate="no">${outcomeView(outcome)}</div>
    </div>`;
    const content = (): TemplateResult =>
      html`<div class="card dialects">${decodings.map(row)}</div>${remark ? html`<p class="hint">${remark}</p>` : nothing}${fit ? fitInFull(fit) : nothing}`;
    return html`${disclosure(this.#fold, runtimeText().decoders, content)}
      ${fit && !isOpen && fit.fitting.length <= TELLING_FIT ? fitInBrief(fit) : nothing}`;
  }
}
