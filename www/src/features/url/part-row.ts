// One row of the parts table: a part, or a name and its value.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { PartAddress, UrlPart } from "../../../../generated/types";
import { inspector } from "../../components/inspector";
import { Lens } from "../../components/lens";
import { partName } from "../../components/part-name";
import { showClipped } from "../../components/visible-text";
import { DISPLAY_LIMIT, isLarge } from "../../limits";
import { shellText } from "../../messages/shell";
import { urlText } from "../../messages/url";
import { afterDraw, redraw } from "../../redraw";
import { DEFAULT_OPTIONS, state } from "../../state";
import { head, sharedStart, withLineBreaksOf, withLineFeeds } from "../../text";
import { unhurried } from "../../unhurried";
import { currentTyping, editPart, fieldId, stopTyping, typeInto } from "./edits";
import { rowTabIndex } from "./row-focus";

/** A part, or a key with the value that it may have. */
export interface Row {
  /** The parts that this row's level is nested in. */
  path: PartAddress[];
  part: UrlPart;
  value?: UrlPart | undefined;
}

const lens = new Lens("part");
/** The row whose bytes are shown. */
let inspected: string | undefined;

export const addressOf = (path: PartAddress[], { kind, index }: PartAddress): PartAddress[] => [
  ...path,
  { kind, index },
];

/** Whether a field's new value differs from its old one in, or near, the lines that it shows. */
function wouldShow(box: HTMLTextAreaElement, value: string): boolean {
  const firstChange = (box.scrollHeight * sharedStart(box.value, value)) / (value.length || 1);
  return firstChange <= box.scrollTop + 2 * box.clientHeight;
}

function field(address: PartAddress[], decoded: string | undefined, tabIndex: number): TemplateResult {
  const text = urlText();
  if (decoded !== undefined && decoded.length > DISPLAY_LIMIT) {
    return html`<div class="mono wrapped">${showClipped(decoded, 300)} <span class="aside">${text.tooLongToEdit}</span></div>`;
  }
  const id = fieldId(address);
  const typing = currentTyping()?.id === id ? currentTyping() : undefined;
  const value = withLineFeeds(decoded ?? "");
  const apply = (event: Event): void => {
    // A large text is redrawn by a worker, too slowly for every keystroke.
    if ((event.type === "change") === isLarge(state.text))
      typeInto(address, withLineBreaksOf(decoded ?? "", (event.target as HTMLTextAreaElement).value));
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
      .value=${
        typing
          ? noChange
          : unhurried(
              () => live(value),
              (box) => wouldShow(box as HTMLTextAreaElement, value),
            )
      }
      @input=${apply}
      @change=${apply}
      @blur=${stopTyping}
    ></textarea>
    ${typing?.error ? html`<p class="field-error" role="alert">${text.editErrors[typing.error]}</p>` : nothing}
  </div>`;
}

function bytesOf(raw: string): TemplateResult {
  const text = head(raw, DISPLAY_LIMIT);
  const isNew = lens.source?.text !== text;
  lens.load({ text, direction: "decode", options: DEFAULT_OPTIONS });
  if (isNew) lens.moveTo(undefined);
  return html`<div class="part-bytes">
    ${inspector(lens)} ${text === raw ? nothing : html`<p class="hint">${shellText().clipped(DISPLAY_LIMIT)}</p>`}
  </div>`;
}

export function partRow({ path, part, value }: Row): TemplateResult {
  const text = urlText();
  const address = addressOf(path, part);
  const id = fieldId(address);
  const tabIndex = rowTabIndex(id);
  const name = partName(part);
  const raw = value ? `${part.raw}=${value.raw}` : part.raw;
  const toggleBytes = (): void => {
    inspected = inspected === id ? undefined : id;
    redraw();
  };
  const remove = (): void => {
    editPart(address, "remove");
    afterDraw(() => document.activeElement === document.body && document.getElementById("parts")?.focus());
  };
  return html`<div class="part" data-part=${part.kind} data-row=${id}>
      ${
        part.kind === "key"
          ? [
              field(address, part.decoded, tabIndex),
              field(addressOf(path, { kind: "value", index: part.index }), value?.decoded, tabIndex),
            ]
          : [html`<span class="part-name">${name}</span>`, field(address, part.decoded, tabIndex)]
      }
      <div class="raw">
        <code translate="no">${showClipped(raw, 300)}</code>
        ${part.hasProblems || value?.hasProblems ? html`<span class="faulty">${text.hasProblems}</span>` : nothing}
      </div>
      <div class="actions">
        <button type="button" class="quiet" tabindex=${tabIndex} aria-label="${text.bytes}: ${name}" aria-expanded=${inspected === id} ?disabled=${raw === ""} @click=${toggleBytes}>${text.bytes}</button>
        <button type="button" class="quiet" tabindex=${tabIndex} aria-label="${text.remove}: ${name}" title=${text.remove} ?disabled=${part.kind === "host"} @click=${remove}>×</button>
      </div>
    </div>
    ${inspected === id && raw !== "" ? bytesOf(raw) : nothing}`;
}
