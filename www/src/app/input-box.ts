// An input box. It reports what the user does, and is written to only when it shows something else.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isLarge } from "../engine/limits";
import { clip, offsetWithCrs, spliceBetween, spliced, withLineFeeds } from "../engine/text";
import type { Span } from "../engine/types";
import { showText } from "../marks/visible-text";
import { onceDrawn } from "../ui/once-drawn";
import type { App } from "./app";
import type { BoxSelection, Field } from "./state";
import { textsOf } from "./views";
import { appText } from "./words";

const PREVIEW_LENGTH = 200;
/** A longer text gets smaller type. */
const SHORT_TEXT = 120;
const MOST_LINES = 10;

export const BOX_IDS: Record<Field, string> = { text: "input", other: "other" };

const boxOf = (event: Event): HTMLTextAreaElement => event.currentTarget as HTMLTextAreaElement;
const selectionOf = (box: HTMLTextAreaElement): string => `${box.selectionStart} ${box.selectionEnd}`;
const isAllSelected = (box: HTMLTextAreaElement): boolean =>
  box.selectionEnd - box.selectionStart === box.value.length;

/** For browsers that cannot size a box to its text. */
function estimateLines(text: string): number {
  const lines = text.slice(0, 100 * MOST_LINES).split("\n");
  return Math.min(
    MOST_LINES,
    lines.reduce((sum, line) => sum + Math.ceil((line.length + 1) / 100), 0),
  );
}

function showWholeLines(box: HTMLTextAreaElement): void {
  const line = Number.parseFloat(getComputedStyle(box).lineHeight);
  const top = Math.round(box.scrollTop / line) * line;
  if (Math.abs(top - box.scrollTop) >= 1) box.scrollTop = top;
}

function select(box: HTMLTextAreaElement, text: string, { start, end, takesFocus }: BoxSelection): void {
  const [from = 0, to = 0] = [start, end].map((offset) => withLineFeeds(text.slice(0, offset)).length);
  box.setSelectionRange(from, from);
  // A box scrolls to its caret only as it gets the focus.
  if (takesFocus || document.activeElement === box) {
    box.blur();
    box.focus();
  }
  box.setSelectionRange(from, to);
}

export class InputBox {
  /** The last text that came from typing. It stays in the box however long it has grown. */
  #typed = "";
  #replacesAll = false;
  #run = { kind: "" };
  /** The selection as last seen or made here. Only another one is the user's doing. */
  #selection = "";
  #isLong = false;
  /** The text after the last change of the word that an IME is composing. */
  #lastComposed: string | undefined;

  constructor(
    readonly field: Field,
    private readonly app: App,
  ) {}

  get text(): string {
    return textsOf(this.app.store.state)[this.field];
  }

  /** A large text is held outside the box, whose layout of it would take seconds. */
  get isHeld(): boolean {
    return isLarge(this.text) && this.text !== this.#typed;
  }

  /** Call when the document's selection changes, and after a key: that event may come once the focus has left. */
  followCaret(): void {
    const box = document.activeElement;
    if (!(box instanceof HTMLTextAreaElement) || box.id !== BOX_IDS[this.field] || this.isHeld) return;
    if (selectionOf(box) === this.#selection) return;
    this.#selection = selectionOf(box);
    if (this.#run.kind !== "composition") this.#run = { kind: "" };
    const { selectionStart: start, selectionEnd: end } = box;
    const { offset, selected } = this.app.store.state.caret;
    if (this.field !== "text") return;
    if (!isAllSelected(box)) {
      const part = start < end ? this.#inText({ start, end }) : undefined;
      this.app.store.update({ caret: { offset: this.#caretOf(box, this.text), selected: part } });
    } else if (selected) this.app.store.update({ caret: { offset } });
  }

  draw(name: string): TemplateResult {
    const { text, isHeld, field } = this;
    const { boxSelection, isSample, serial, isTyping } = this.app.store.state;
    if (!isTyping) this.#isLong = text.length > SHORT_TEXT || text.includes("\n");
    const shown = isHeld ? "" : withLineFeeds(text);
    const settle = (element: HTMLElement): void => {
      const box = element as HTMLTextAreaElement;
      if (boxSelection?.field === field && !isHeld) select(box, text, boxSelection);
      this.#selection = selectionOf(box);
    };
    const startOver = (box: HTMLElement): void => {
      if (isSample) (box as HTMLTextAreaElement).setSelectionRange(0, shown.length);
      if (!isTyping) box.scrollTop = 0;
    };
    return html`<label class="box-label" for=${BOX_IDS[field]}>${name}</label>
      <div class="input-box ${this.#isLong ? "long" : ""}" data-field=${field}>
        <textarea
          id=${BOX_IDS[field]}
          rows=${estimateLines(shown)}
          dir="ltr"
          placeholder=${isHeld ? appText().heldPlaceholder : nothing}
          spellcheck="false"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          translate="no"
          .value=${isHeld ? "" : live(shown)}
          @focus=${() => this.app.store.state.field === field || this.app.store.update({ field })}
          @keyup=${() => this.followCaret()}
          @paste=${this.#onPaste}
          @beforeinput=${this.#onBeforeInput}
          @input=${this.#onInput}
          @compositionstart=${this.#startComposition}
        @compositionend=${this.#dropStrayText}
          @scrollend=${(event: Event) => showWholeLines(boxOf(event))}
          ${onceDrawn(isSample ? text : serial, startOver)}
          ${onceDrawn(boxSelection, settle)}
          ${onceDrawn(shown, (box) => (this.#selection = selectionOf(box as HTMLTextAreaElement)))}
        ></textarea>
        ${isHeld ? this.#heldNote() : nothing}
      </div>`;
  }

  #heldNote(): TemplateResult {
    const clear = (): void => {
      this.app.editor.open(this.field, "");
      document.getElementById(BOX_IDS[this.field])?.focus();
    };
    return html`<div class="held">
      <p>${appText().held(this.app.engine.compute("countCharacters", this.text))}</p>
      <button type="button" @click=${clear}>${appText().clear}</button>
      <code translate="no">${showText(clip(this.text, PREVIEW_LENGTH).replaceAll(/\r?\n/g, " "))}</code>
    </div>`;
  }

  /** A caret selects the character before it, which is the one just typed. */
  #caretOf({ selectionStart, selectionEnd }: HTMLTextAreaElement, text: string): number {
    return Math.max(0, offsetWithCrs(text, selectionStart) - Number(selectionStart === selectionEnd));
  }

  #inText({ start, end }: Span): Span {
    return { start: offsetWithCrs(this.text, start), end: offsetWithCrs(this.text, end) };
  }

  /** The page inserts it, since a browser takes seconds over thousands of lines. */
  #insert(event: Event, text: string): void {
    const { selectionStart: start, selectionEnd: end } = boxOf(event);
    event.preventDefault();
    this.app.editor.paste(this.field, text, this.isHeld ? undefined : this.#inText({ start, end }));
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain");
    if (text) this.#insert(event, text);
  };

  readonly #onBeforeInput = (event: InputEvent): void => {
    this.#replacesAll = isAllSelected(boxOf(event));
    const incoming = event.data ?? "";
    if (event.isComposing || !/^(insert|delete)/.test(event.inputType)) return;
    // On a busy machine, text can arrive before the event that tells of a moved caret.
    if (event.inputType === "insertText") this.followCaret();
    if (isLarge(incoming) || (this.isHeld && [...incoming].length > 1)) this.#insert(event, incoming);
    else if (this.isHeld) this.#dropStrayText(event);
  };

  /** Whatever an IME does to a word before it is finished is one step of Undo. */
  readonly #startComposition = (): void => {
    this.#run = { kind: "composition" };
    this.#lastComposed = undefined;
  };

  readonly #dropStrayText = (event: Event): void => {
    if (!this.isHeld) return;
    event.preventDefault();
    boxOf(event).value = "";
    this.app.store.refuse(() => appText().heldKept);
  };

  readonly #onInput = (event: InputEvent): void => {
    if (this.isHeld) return;
    const box = boxOf(event);
    const old = this.text;
    const isComposed = event.isComposing || /Composition/.test(event.inputType);
    // An IME selects its own word to replace it, which in a new text is all there is.
    const replacesAll =
      (this.#replacesAll && !(isComposed && this.#lastComposed === old)) || !event.inputType;
    this.#replacesAll = false;
    this.#selection = selectionOf(box);
    // The box has no CRs, so only what changed in it is carried into a text that has.
    const change = spliceBetween(withLineFeeds(old), box.value);
    const text = replacesAll ? box.value : spliced(old, { ...change, ...this.#inText(change) });
    if (/^insertFrom(Paste|Drop)/.test(event.inputType)) {
      if (replacesAll) this.app.editor.open(this.field, text);
      else this.app.editor.rewrite({ [this.field]: text, caret: { offset: change.start } });
      return;
    }
    // A run of typing, or of deleting, is undone at once. A pause ends it.
    const kind = event.inputType?.startsWith("delete") ? "delete" : "insert";
    if (isComposed) this.#lastComposed = text;
    else if (kind !== this.#run.kind || !this.app.store.state.isTyping || replacesAll) this.#run = { kind };
    this.#typed = text;
    this.app.painter.noteKeystroke(text.length);
    this.app.editor.type(this.field, { text, caret: this.#caretOf(box, text), replacesAll, run: this.#run });
    // A whole text at once, as a password manager or a script enters it, is no keystroke.
    if (replacesAll && !isComposed && [...text.slice(0, 4)].length > 1)
      this.app.store.update({ isTyping: false });
  };
}
