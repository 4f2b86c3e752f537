import { html, nothing, type TemplateResult } from "lit-html";
import { setOptions } from "../editing";
import { fullModule } from "../engine/modules";
import { shellText } from "../messages/shell";
import { state } from "../state";

const chosenValue = (event: Event): string => (event.target as HTMLSelectElement).value;

function checkbox(name: "lowerHex" | "escapeAll" | "perLine"): TemplateResult {
  const isOn = state.options[name];
  return html`<label class="check">
    <input type="checkbox" .checked=${isOn} @change=${() => setOptions({ [name]: !isOn })}>
    ${shellText()[name]}
  </label>`;
}

function lineBreakPicker(): TemplateResult {
  const { crlf } = state.options;
  return html`<label class="pick">${shellText().lineBreaks}
    <select @change=${(event: Event) => setOptions({ crlf: chosenValue(event) === "crlf" })}>
      <option value="lf" .selected=${!crlf}>LF</option>
      <option value="crlf" .selected=${crlf}>${shellText().crlf}</option>
    </select>
  </label>`;
}

function charsetPicker(): TemplateResult {
  const text = shellText();
  const { charset } = state.options;
  const { common, others } = fullModule.request()?.bindings.charsetNames() ?? {
    common: [charset],
    others: [],
  };
  const option = (name: string): TemplateResult =>
    html`<option value=${name} .selected=${name === charset}>${name}</option>`;
  return html`<label class="pick">${text.charset}
    <select id="charset" @change=${(event: Event) => setOptions({ charset: chosenValue(event) })}>
      <optgroup label=${text.commonCharsets}>${common.map(option)}</optgroup>
      <optgroup label=${text.otherCharsets}>${others.map(option)}</optgroup>
    </select>
  </label>`;
}

/** The options in force, for the button to name while the panel is closed. */
export function activeOptions(): string {
  const { charset, ...flags } = state.options;
  const flagCount = state.view === "encode" ? Object.values(flags).filter(Boolean).length : 0;
  return [charset !== "UTF-8" && charset, flagCount].filter(Boolean).join(" + ");
}

export function optionsPanel(): TemplateResult {
  return html`<div id="options" class="card options" role="group" aria-label=${shellText().options}>
    ${state.view === "encode" ? [checkbox("lowerHex"), checkbox("escapeAll"), checkbox("perLine"), lineBreakPicker()] : nothing}
    ${charsetPicker()}
  </div>`;
}
