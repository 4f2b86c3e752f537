// A lesson's own text, which never touches the user's input.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Lens } from "../../../components/lens";
import { codecText } from "../../../messages/codec";
import { redraw } from "../../../redraw";
import { DEFAULT_OPTIONS } from "../../../state";
import { learnText } from "../messages";

export class Editable {
  readonly lens = new Lens("lesson");
  /** Where to select when next drawn: an offset, or the first character that changes. */
  #caret: { offset?: number } | undefined = {};

  constructor(public text: string) {
    this.lens.onFlip = ({ start, end }, spelling) =>
      this.set(this.text.slice(0, start) + spelling + this.text.slice(end), { offset: start });
  }

  set(text: string, caret: { offset?: number } = {}): void {
    this.text = text;
    this.#caret = caret;
    redraw();
  }

  /** The lens, on the text's way to its escapes. */
  encoding(): Lens {
    this.lens.load({ text: this.text, direction: "encode", options: DEFAULT_OPTIONS });
    if (this.#caret) this.lens.moveTo(this.#caret.offset);
    this.#caret = undefined;
    return this.lens;
  }

  box(label: string = learnText().tryIt): TemplateResult {
    const onInput = ({ target }: { target: HTMLInputElement }): void =>
      this.set(target.value, { offset: Math.max(0, (target.selectionStart ?? 0) - 1) });
    return html`<label class="lesson-input">
      <span class="stage-name">${label}</span>
      <input type="text" maxlength="200" spellcheck="false" autocomplete="off" autocapitalize="off" .value=${live(this.text)} @input=${onInput}>
    </label>`;
  }

  /** The box, then what `show` makes of its text. */
  above(show: () => unknown): TemplateResult {
    return html`${this.box()}${this.text.isWellFormed() ? show() : html`<p class="hint">${codecText().noResult}</p>`}`;
  }
}

/** One of a few choices, as buttons. */
export function choices<Choice>(
  name: string,
  all: readonly Choice[],
  setup: { label(choice: Choice): string; isChosen(choice: Choice): boolean; choose(choice: Choice): void },
): TemplateResult {
  const press = (choice: Choice): void => {
    setup.choose(choice);
    redraw();
  };
  return html`<div class="actions" role="group" aria-label=${name}>
    ${all.map((choice) => html`<button type="button" aria-pressed=${setup.isChosen(choice)} @click=${() => press(choice)}>${setup.label(choice)}</button>`)}
  </div>`;
}
