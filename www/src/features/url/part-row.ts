// One row of the parts table: a part, or a name and its value.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { DISPLAY_LIMIT, isLarge } from "../../engine/limits";
import { withLineBreaksOf, withLineFeeds } from "../../engine/text";
import type { PartAddress, UrlPart } from "../../engine/types";
import { inspector } from "../../inspector/inspector";
import { partName } from "../../marks/part-name";
import { showClipped } from "../../marks/visible-text";
import { fieldId } from "./editing";
import type { UrlModel } from "./model";
import { urlText } from "./words";

/** A part, or a key with the value that it may have. */
export interface Row {
  /** The parts that this row's level is nested in. */
  path: PartAddress[];
  part: UrlPart;
  value?: UrlPart | undefined;
}

export const addressOf = (path: PartAddress[], { kind, index }: PartAddress): PartAddress[] => [
  ...path,
  { kind, index },
];

function field(
  { editing, host }: UrlModel,
  address: PartAddress[],
  decoded: string | undefined,
  tabIndex: number,
): TemplateResult {
  const text = urlText();
  if (decoded !== undefined && decoded.length > DISPLAY_LIMIT) {
    return html`<div class="mono wrapped">${showClipped(decoded, 300)} <span class="aside">${text.tooLongToEdit}</span></div>`;
  }
  const id = fieldId(address);
  const typing = editing.typing?.id === id ? editing.typing : undefined;
  const value = withLineFeeds(decoded ?? "");
  const apply = (event: Event): void => {
    // A large text is redrawn by a worker, too slowly for every keystroke.
    if ((event.type === "change") === isLarge(host.input.text))
      editing.type(address, withLineBreaksOf(decoded ?? "", (event.target as HTMLTextAreaElement).value));
  };
  // A textarea and not an input, which would drop the line breaks of a value.
  return html`<div>
    <textarea
      id=${id}
      class="field"
      rows="1"
      dir="ltr"
      spellcheck="false"
      autocomplete="off"
      autocapitalize="off"
      tabindex=${tabIndex}
      aria-label=${address.map(partName).join(" › ")}
      aria-invalid=${typing?.error !== undefined}
      placeholder=${decoded === undefined ? text.noValue : text.emptyValue}
      .value=${typing ? noChange : live(value)}
      @input=${apply}
      @change=${apply}
      @blur=${editing.stop}
    ></textarea>
    ${typing?.error ? html`<p class="field-error" role="alert">${text.editErrors[typing.error]}</p>` : nothing}
  </div>`;
}

export function partRow(model: UrlModel, { path, part, value }: Row): TemplateResult {
  const text = urlText();
  const address = addressOf(path, part);
  const id = fieldId(address);
  const tabIndex = model.focus.tabIndex(id);
  const name = partName(part);
  const raw = value ? `${part.raw}=${value.raw}` : part.raw;
  return html`<div class="part" data-part=${part.kind} data-row=${id}>
      ${
        part.kind === "key"
          ? [
              field(model, address, part.decoded, tabIndex),
              field(model, addressOf(path, { kind: "value", index: part.index }), value?.decoded, tabIndex),
            ]
          : [html`<span class="part-name">${name}</span>`, field(model, address, part.decoded, tabIndex)]
      }
      <div class="raw">
        <code translate="no">${showClipped(raw, 300)}</code>
        ${part.hasProblems || value?.hasProblems ? html`<span class="faulty">${text.hasProblems}</span>` : nothing}
      </div>
      <div class="actions">
        <button type="button" class="quiet" tabindex=${tabIndex} aria-label="${text.bytes}: ${name}" aria-expanded=${model.inspected?.id === id} ?disabled=${raw === ""} @click=${() => model.toggleBytes(id, raw)}>${text.bytes}</button>
        <button type="button" class="quiet" tabindex=${tabIndex} aria-label="${text.remove}: ${name}" title=${text.remove} ?disabled=${part.kind === "host"} @click=${() => model.editing.apply(address, "remove")}>×</button>
      </div>
    </div>
    ${model.inspected?.id === id && raw !== "" ? html`<div class="part-bytes">${inspector(model.inspection)}</div>` : nothing}`;
}
