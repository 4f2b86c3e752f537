// The input box. It reports what the user does, and is written to only when it shows something else.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { enterText, isWithinLimit, notePasted, openFile } from "../editing";
import { isLarge } from "../limits";
import { shellText } from "../messages/shell";
import { type Field, state, update } from "../state";
import { clip } from "../text";
import { noteKeyAtEnd } from "../typing-pause";
import { hurry } from "../unhurried";
import { showText } from "./visible-text";

const PREVIEW_LENGTH = 200;
/** The paste event sees CRs, which the box has dropped by the time of the input event. */
let pasted: string | undefined;
let lastSelection = "";

const boxOf = (event: Event): HTMLTextAreaElement => event.currentTarget as HTMLTextAreaElement;
const selectionOf = (box: HTMLTextAreaElement): string => `${box.selectionStart} ${box.selectionEnd}`;

/** A caret selects the character before it, which is the one just typed. */
function caretOf({ selectionStart, selectionEnd }: HTMLTextAreaElement): { offset: number } {
  return { offset: selectionStart === selectionEnd ? Math.max(0, selectionStart - 1) : selectionStart };
}

export function followCaret(): void {
  const box = document.activeElement;
  if (!(box instanceof HTMLTextAreaElement) || box.id !== "input" || isLarge(state.text)) return;
  if (selectionOf(box) === lastSelection) return;
  lastSelection = selectionOf(box);
  const isEverything = box.selectionStart === 0 && box.selectionEnd === box.value.length;
  if (!isEverything) update({ caret: caretOf(box) });
}

/** Call after drawing: writing to the box moves its caret, which is not the user's doing. */
export function ignoreCaretMove(): void {
  const box = document.getElementById("input") as HTMLTextAreaElement;
  if (box.value !== lastValue) lastSelection = selectionOf(box);
  lastValue = box.value;
}
let lastValue = "";

/** Takes text that is about to go into the box. Large text never gets there: its layout would take seconds. */
function intercept(field: Field, event: Event, incoming: string): boolean {
  const box = boxOf(event);
  if (state.isSample) box.select();
  const text = box.value.slice(0, box.selectionStart) + incoming + box.value.slice(box.selectionEnd);
  if (!isLarge(text)) return false;
  event.preventDefault();
  if (!isWithinLimit(text.length)) return true;
  enterText(field, text, {});
  if (event.type === "paste") notePasted(incoming);
  return true;
}

function onInput(field: Field, event: InputEvent): void {
  const box = boxOf(event);
  const isPaste = event.inputType === "insertFromPaste" || event.inputType === "insertFromDrop";
  lastSelection = selectionOf(box);
  if (!isPaste) hurry();
  const isOneKey = !isPaste && Math.abs(box.value.length - state[field].length) === 1;
  if (isOneKey && box.selectionStart === box.value.length) noteKeyAtEnd(box.value);
  enterText(field, box.value, isPaste || isLarge(box.value) ? {} : caretOf(box));
  if (isPaste) notePasted(pasted ?? box.value);
  pasted = undefined;
}

export function inputBox(field: Field, name: string): TemplateResult {
  const text = state[field];
  const isHeld = isLarge(text);
  const onPaste = (event: ClipboardEvent): void => {
    const incoming = event.clipboardData?.getData("text/plain") ?? "";
    pasted = intercept(field, event, incoming) ? undefined : incoming;
  };
  const onBeforeInput = (event: InputEvent): void => {
    if (event.inputType === "insertText") intercept(field, event, event.data ?? "");
  };
  // Phone keyboards also start composing when a word is only tapped; then the event has data.
  const onCompositionStart = (event: CompositionEvent): void => {
    if (state.isSample && event.data === "") boxOf(event).select();
  };
  return html`<div class="input-box" data-field=${field}>
    <textarea
      id=${field === "text" ? "input" : "other"}
      rows="2"
      dir="ltr"
      aria-label=${name}
      placeholder=${isHeld ? shellText().heldPlaceholder : name}
      spellcheck="false"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      translate="no"
      .value=${live(isHeld ? "" : text)}
      @paste=${onPaste}
      @beforeinput=${onBeforeInput}
      @compositionstart=${onCompositionStart}
      @input=${(event: InputEvent) => onInput(field, event)}
    ></textarea>
    ${
      isHeld
        ? html`<div class="held"><p>${shellText().held(text.length)}</p><code translate="no">${showText(clip(text, PREVIEW_LENGTH).replaceAll("\n", " "))}</code></div>`
        : nothing
    }
  </div>`;
}

/** A file dropped anywhere on the page is opened, not navigated to. */
export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile((event.target as Element).closest("[data-field=other]") ? "other" : "text", file);
  });
}
