import { html, type TemplateResult } from "lit-html";
import type { Options } from "../engine/trace";
import type { CharsetNames } from "../engine/types";
import type { App } from "./app";
import { controlText } from "./control-words";
import { VIEWS } from "./views";
import { appText } from "./words";

type Name = keyof Options;
type SetOptions = (change: Partial<Options>) => void;

const chosenValue = (event: Event): string => (event.target as HTMLSelectElement).value;

function checkbox(
  name: "lowerHex" | "escapeAll" | "perLine",
  isOn: boolean,
  set: SetOptions,
): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${isOn} @change=${() => set({ [name]: !isOn })}>
    ${controlText()[name]}
  </label>`;
}

function lineBreakPicker(crlf: boolean, set: SetOptions): TemplateResult {
  return html`<label class="pick">${controlText().lineBreaks}
    <select @change=${(event: Event) => set({ crlf: chosenValue(event) === "crlf" })}>
      <option value="lf" .selected=${!crlf}>${controlText().asTheyAre}</option>
      <option value="crlf" .selected=${crlf}>${controlText().crlf}</option>
    </select>
  </label>`;
}

/** The Encoding Standard's Shift_JIS is Microsoft's, which people know by these names. */
const optionName = (charset: string): string =>
  charset === "Shift_JIS" ? "Shift_JIS (CP932, Windows-31J)" : charset;

export function charsetOptions({ common, others }: CharsetNames, chosen?: string): TemplateResult {
  const option = (name: string): TemplateResult =>
    html`<option value=${name} .selected=${name === chosen}>${optionName(name)}</option>`;
  return html`<optgroup label=${controlText().commonCharsets}>${common.map(option)}</optgroup>
    <optgroup label=${controlText().otherCharsets}>${others.map(option)}</optgroup>`;
}

function charsetPicker(charset: string, names: CharsetNames | undefined, set: SetOptions): TemplateResult {
  return html`<label class="pick">${controlText().charset}
    <select id="charset" @change=${(event: Event) => set({ charset: chosenValue(event) })}>
      ${charsetOptions(names ?? { common: [charset], others: [] }, charset)}
    </select>
  </label>`;
}

export function optionsPanel({ store, editor, engine }: App): TemplateResult {
  const { view, options } = store.state;
  const charsets = engine.compute("charsetNames");
  const set: SetOptions = (change) => editor.setOptions(change);
  const control = (name: Name): TemplateResult => {
    if (name === "charset") return charsetPicker(options.charset, charsets, set);
    return name === "crlf" ? lineBreakPicker(options.crlf, set) : checkbox(name, options[name], set);
  };
  return html`<div id="options" class="card options" role="group" aria-label=${appText().options}>${VIEWS[view].options.map(control)}</div>`;
}
