// A lesson's own text, which never touches the user's input.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { EXAMPLE_LIMIT } from "../../../engine/limits";
import { DEFAULT_OPTIONS } from "../../../engine/trace";
import { type Caret, Inspection } from "../../../inspector/inspection";
import { codecText } from "../../../inspector/words";
import type { Host } from "../../feature";
import type { Computed } from "../computed";
import { learnText } from "../words";

/**
 * Made once, and keeps its own state. Its function is called for each drawing. `example` is the lesson's
 * text, which starts as its sample.
 */
export type Example = (example: Editable, computed: Computed, host: Host) => () => unknown;

export class Editable {
  readonly #inspection: Inspection;
  #caret: Caret = {};

  constructor(
    private readonly host: Host,
    private readonly initial: string,
    /** Which of the lesson's texts it is. */
    private readonly slot = 0,
  ) {
    const onFlip = (text: string, caret: Caret): void => this.set(text, caret);
    this.#inspection = new Inspection("lesson", host.engine, onFlip);
  }

  get text(): string {
    const { examples, lesson } = this.host.input;
    return examples[lesson]?.[this.slot] ?? this.initial;
  }

  set(text: string, caret: Caret = {}): void {
    const { examples, lesson } = this.host.input;
    const texts = Object.assign([], examples[lesson], { [this.slot]: text });
    this.#caret = caret;
    this.host.set({ examples: { ...examples, [lesson]: texts } });
  }

  /** The text's way to its escapes. */
  encoding(): Inspection {
    const caret = this.#caret;
    this.#inspection.update({ text: this.text, direction: "encode", options: DEFAULT_OPTIONS, caret });
    return this.#inspection;
  }

  box(label: string = learnText().tryIt): TemplateResult {
    const onInput = ({ target }: { target: HTMLInputElement }): void =>
      this.set(target.value, { offset: Math.max(0, (target.selectionStart ?? 0) - 1) });
    return html`<label class="lesson-input">
      <span class="stage-name">${label}</span>
      <input type="text" maxlength=${EXAMPLE_LIMIT} spellcheck="false" autocomplete="off" autocapitalize="off" .value=${live(this.text)} @input=${onInput}>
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
  setup: { chosen: Choice; label(choice: Choice): string; choose(choice: Choice): void },
): TemplateResult {
  return html`<div class="actions" role="group" aria-label=${name}>
    ${all.map((choice) => html`<button type="button" aria-pressed=${choice === setup.chosen} @click=${() => setup.choose(choice)}>${setup.label(choice)}</button>`)}
  </div>`;
}
