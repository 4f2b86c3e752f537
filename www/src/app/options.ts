import { html, type TemplateResult } from "lit-html";
import type { Options } from "../engine/trace";
import type { CharsetNames } from "../engine/types";
import { checkbox } from "../ui/fields";
import type { App } from "./app";
import { controlText } from "./control-words";
import { VIEWS } from "./views";
import { appText } from "./words";

const chosenValue = (event: Event): string => (event.target as HTMLSelectElement).value;

/** The Encoding Standard's Shift_JIS is Microsoft's, which people know by these names. */
const optionName = (charset: string): string =>
  charset === "Shift_JIS" ? "Shift_JIS (CP932, Windows-31J)" : charset;

export function charsetOptions({ common, others }: CharsetNames, chosen?: string): TemplateResult {
  const option = (name: string): TemplateResult =>
    html`<option value=${name} .selected=${name === chosen}>${optionName(name)}</option>`;
  return html`<optgroup label=${controlText().commonCharsets}>${common.map(option)}</optgroup>
    <optgroup label=${controlText().otherCharsets}>${others.map(option)}</optgroup>`;
}

export function optionsPanel({ store, editor, engine }: App): TemplateResult {
  const text = controlText();
  const { view, options } = store.state;
  const charsets = engine.compute("charsetNames") ?? { common: [options.charset], others: [] };
  const control = (name: keyof Options): TemplateResult => {
    if (name === "charset")
      return html`<label class="pick">${text.charset}
        <select id="charset" @change=${(event: Event) => editor.setOptions({ charset: chosenValue(event) })}>${charsetOptions(charsets, options.charset)}</select>
      </label>`;
    if (name !== "crlf")
      return checkbox(text[name], options[name], (isOn) => editor.setOptions({ [name]: isOn }));
    return html`<label class="pick">${text.lineBreaks}
      <select @change=${(event: Event) => editor.setOptions({ crlf: chosenValue(event) === "crlf" })}>
        <option value="lf" .selected=${!options.crlf}>${text.asTheyAre}</option>
        <option value="crlf" .selected=${options.crlf}>${text.crlf}</option>
      </select>
    </label>`;
  };
  return html`<div id="options" class="card options" role="group" aria-label=${appText().options}>${VIEWS[view].options.map(control)}</div>`;
}
