// The fields and buttons that make the outline editable.

import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { DISPLAY_LIMIT, isLarge } from "../../engine/limits";
import { withLineBreaksOf, withLineFeeds } from "../../engine/text";
import type { Entry, Locator } from "../../engine/types";
import { partName, partNames } from "../../marks/part-name";
import { type OutlineModel, PAGE_SIZE } from "../../outline/model";
import { type Addition, lastPart, locatorId, sibling } from "../../outline/rows";
import type { OutlineEditor } from "../../outline/view";
import { outlineText } from "../../outline/words";
import type { Host } from "../feature";
import type { Editing } from "./editing";
import { urlText } from "./words";

function labelOf({ name, role }: Entry, { address }: Locator): string {
  if (address[0]?.kind === "query") return partNames().key;
  return role !== "literal" && address.some(({ kind }) => kind !== "text")
    ? address.map(partName).join(" › ")
    : (name ?? outlineText().roles.literal);
}

/** For after a row has gone, which takes the focus with it. */
function keepFocusInOutline(): void {
  if (document.activeElement === document.body)
    document.getElementById("outline")?.focus({ preventScroll: true });
}

export function editorOf(host: Host, editing: Editing, outline: OutlineModel): OutlineEditor {
  const nameLocator = ({ locator, canRename }: Entry): Locator | undefined =>
    locator && canRename ? host.engine.full.value?.nameLocator(locator) : undefined;
  const field = (entry: Entry, locator: Locator, decoded: string, tabIndex: number): unknown => {
    if (decoded.length > DISPLAY_LIMIT) return undefined;
    const id = locatorId(locator);
    const typing = editing.typing?.id === id ? editing.typing : undefined;
    // In a large text the keystrokes are only in the field until it is left, so a drawing must leave it alone.
    const isAhead = typing || (isLarge(host.input.text) && document.activeElement?.id === id);
    const apply = (event: Event): void => {
      // A large text is redrawn by a worker, too slowly for every keystroke.
      if ((event.type === "change") === isLarge(host.input.text))
        editing.type(entry, locator, withLineBreaksOf(decoded, (event.target as HTMLTextAreaElement).value));
    };
    // A textarea and not an input, which would drop the line breaks of a value.
    return html`<div class="field-box">
      <textarea
        id=${id}
        class="field"
        rows="1"
        dir="ltr"
        spellcheck="false"
        autocomplete="off"
        autocapitalize="off"
        tabindex=${tabIndex}
        aria-label=${labelOf(entry, locator)}
        aria-invalid=${typing?.error !== undefined}
        placeholder=${entry.raw === null && locator === entry.locator ? outlineText().noValue : outlineText().empty}
        .value=${isAhead ? noChange : live(withLineFeeds(decoded))}
        @input=${apply}
        @change=${apply}
        @blur=${editing.stop}
      ></textarea>
      ${typing?.error ? html`<p class="field-error" role="alert">${urlText().editErrors(typing.charset)[typing.error]}</p>` : nothing}
    </div>`;
  };

  return {
    nameField({ entry }, tabIndex) {
      const locator = nameLocator(entry);
      return locator && field(entry, locator, entry.name ?? "", tabIndex);
    },

    valueField: ({ entry }, tabIndex) =>
      entry.locator && !entry.hex ? field(entry, entry.locator, entry.value, tabIndex) : undefined,

    removeButton({ entry }, tabIndex) {
      const { locator } = entry;
      if (!locator || !entry.canRemove) return undefined;
      const remove = (): void => {
        editing.remove(locator);
        host.afterDraw(keepFocusInOutline);
      };
      return html`<button type="button" class="quiet" tabindex=${tabIndex} aria-label="${urlText().remove}: ${labelOf(entry, { ...locator, address: (nameLocator(entry) ?? locator).address.slice(-1).filter(({ kind }) => kind !== "query") })}" title=${urlText().remove} @click=${remove}>×</button>`;
    },

    addButton(locator, tabIndex) {
      const { kind, index } = lastPart(locator) as { kind: Addition; index: number };
      const add = (): void => {
        editing.startDraft(locator);
        if (kind === "value" && locator.address.length === 1) outline.goToPage(Math.floor(index / PAGE_SIZE));
        host.afterDraw(() =>
          document.getElementById(locatorId(kind === "value" ? sibling(locator, "key") : locator))?.focus(),
        );
      };
      return html`<button type="button" class="quiet" tabindex=${tabIndex} @click=${add}><span aria-hidden="true">+</span> ${urlText().add[kind]}</button>`;
    },
  };
}
