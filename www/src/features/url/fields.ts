// The fields and buttons that make the outline editable.

import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { DISPLAY_LIMIT, isLarge } from "../../engine/limits";
import { withLineBreaksOf, withLineFeeds } from "../../engine/text";
import type { Entry, Place } from "../../engine/types";
import { partName } from "../../marks/part-name";
import { type OutlineModel, PAGE_SIZE } from "../../outline/model";
import { type Addition, lastPart, placeId, sibling } from "../../outline/rows";
import type { OutlineEditor } from "../../outline/view";
import { outlineText } from "../../outline/words";
import type { Host } from "../feature";
import type { Editing } from "./editing";
import { urlText } from "./words";

/** A cookie's name, or a header's, is not edited here. */
const namePlace = ({ place }: Entry): Place | undefined =>
  place && lastPart(place)?.kind === "value" ? sibling(place, "key") : undefined;

function labelOf({ name }: Entry, { address }: Place): string {
  return address.some(({ kind }) => kind !== "text")
    ? address.map(partName).join(" › ")
    : (name ?? outlineText().roles.literal);
}

export function editorOf(host: Host, editing: Editing, outline: OutlineModel): OutlineEditor {
  const field = (entry: Entry, place: Place, decoded: string, tabIndex: number): unknown => {
    if (decoded.length > DISPLAY_LIMIT) return undefined;
    const id = placeId(place);
    const typing = editing.typing?.id === id ? editing.typing : undefined;
    // In a large text the keystrokes are only in the field until it is left, so a drawing must leave it alone.
    const isAhead = typing || (isLarge(host.input.text) && document.activeElement?.id === id);
    const apply = (event: Event): void => {
      // A large text is redrawn by a worker, too slowly for every keystroke.
      if ((event.type === "change") === isLarge(host.input.text))
        editing.type(entry, place, withLineBreaksOf(decoded, (event.target as HTMLTextAreaElement).value));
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
        aria-label=${labelOf(entry, place)}
        aria-invalid=${typing?.error !== undefined}
        placeholder=${entry.raw === null && place === entry.place ? outlineText().noValue : outlineText().empty}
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
      const place = namePlace(entry);
      return place && field(entry, place, entry.name ?? "", tabIndex);
    },

    valueField: ({ entry }, tabIndex) =>
      entry.place ? field(entry, entry.place, entry.value, tabIndex) : undefined,

    removeButton({ entry }, tabIndex) {
      const place = namePlace(entry) ?? entry.place;
      const part = lastPart(place);
      if (!place || !part || /^(path|host|text)$/.test(part.kind)) return undefined;
      const remove = (): void => {
        if (editing.draft && entry.place && placeId(editing.draft) === placeId(entry.place))
          editing.startDraft(undefined);
        else editing.remove(place);
        host.afterDraw(
          () =>
            document.activeElement === document.body &&
            document.getElementById("outline")?.focus({ preventScroll: true }),
        );
      };
      return html`<button type="button" class="quiet" tabindex=${tabIndex} aria-label="${urlText().remove}: ${partName(part)}" title=${urlText().remove} @click=${remove}>×</button>`;
    },

    addButton(place, tabIndex) {
      const { kind, index } = lastPart(place) as { kind: Addition; index: number };
      const add = (): void => {
        editing.startDraft(place);
        if (kind === "value" && place.address.length === 1) outline.goToPage(Math.floor(index / PAGE_SIZE));
        host.afterDraw(() =>
          document.getElementById(placeId(kind === "value" ? sibling(place, "key") : place))?.focus(),
        );
      };
      return html`<button type="button" class="quiet" tabindex=${tabIndex} @click=${add}><span aria-hidden="true">+</span> ${urlText().add[kind]}</button>`;
    },
  };
}
