// Buttons whose work takes a while or can fail, such as copying.

import { html, nothing, type TemplateResult } from "lit-html";
import { announce } from "./announcer";
import { copyText } from "./clipboard";
import type { Phrase, Words } from "./language";
import { commonText } from "./words";

const CONFIRMATION_MS = 1500;
const FIRST_COPY_KEYS = /Mac|iP/.test(navigator.platform) ? "⌘Enter" : "Ctrl+Enter";

interface ButtonSetup {
  /** Tells the page's buttons apart. */
  key: string;
  /** What the button acts on, for those who cannot see its place. */
  subject?: string;
  isDisabled?: boolean;
}

export interface CopySetup extends ButtonSetup {
  text(): string | Promise<string>;
  label?: string;
  isQuiet?: boolean;
  /** It copies the first answer, as Ctrl+Enter does. */
  isFirst?: boolean;
  /** Other keys that it answers to, where several results are the same. */
  aliases?: string[];
  tabIndex?: number;
}

/** What to copy, with the key of the button that confirms it. */
export type Copy = Pick<CopySetup, "key" | "text">;

export interface TaskSetup extends ButtonSetup {
  label: string;
  work(): Promise<void>;
}

/** What to tell the user when some work fails. */
type Failure = "crashed" | "copyFailed";

/** Knows which buttons are busy, and which has just copied. */
export class Actions {
  readonly #busy = new Set<string>();
  #copied: string | undefined;
  #timer: number | undefined;
  /** All that the answers on screen were made from. */
  #input: unknown[] = [];

  constructor(
    private readonly redraw: () => void,
    private readonly refuse: (message: Words) => void,
  ) {}

  /** Call before each drawing. "Copied" must not stand beside an answer that is newer than the copy. */
  noteInput(input: unknown[]): void {
    if (input.every((value, at) => value === this.#input[at])) return;
    this.#input = input;
    this.endConfirmation();
  }

  endConfirmation(): void {
    this.#copied = undefined;
  }

  copyButton(setup: CopySetup): TemplateResult {
    const { key, label = commonText().copy, subject, isFirst, aliases = [] } = setup;
    const shown = this.#copied === key ? commonText().copied : label;
    const withAlias = (inner: Phrase, alias: string): Phrase =>
      html`<span data-copy=${alias}>${inner}</span>`;
    return html`<button
      type="button"
      class="copy ${setup.isQuiet ? "quiet" : ""} ${isFirst ? "first" : ""}"
      data-copy=${key}
      data-keys=${isFirst ? FIRST_COPY_KEYS : nothing}
      tabindex=${setup.tabIndex ?? nothing}
      aria-label=${subject ? `${shown}: ${subject}` : isFirst ? shown : nothing}
      aria-keyshortcuts=${isFirst ? "Control+Enter Meta+Enter" : nothing}
      aria-busy=${this.#busy.has(key)}
      ?disabled=${setup.isDisabled}
      @click=${() => this.copy(setup, subject ?? label)}
    >${aliases.reduce(withAlias, shown)}</button>`;
  }

  copy({ key, text }: Copy, subject: string): void {
    this.#report(key, () => copyText(text()), subject);
  }

  /**
   * For an answer that is not known yet. Browsers allow copying only just after a key, so the clipboard is
   * promised its text now. If `later` gives nothing, the clipboard stays as it is.
   */
  async copyLater(later: Promise<Copy | undefined>, subject: string): Promise<void> {
    const copying = copyText(later.then((copy) => copy?.text() ?? Promise.reject()));
    // A failure is reported below, unless there was nothing to copy.
    copying.catch(() => {});
    const copy = await later;
    if (copy) this.#report(copy.key, () => copying, subject);
  }

  taskButton({ key, label, subject, isDisabled, work }: TaskSetup): TemplateResult {
    return html`<button
      type="button"
      class="quiet"
      data-action=${key}
      aria-label=${subject ? `${label}: ${subject}` : nothing}
      aria-busy=${this.#busy.has(key)}
      ?disabled=${isDisabled}
      @click=${() => this.perform(key, work)}
    >${label}</button>`;
  }

  async perform(key: string, work: () => Promise<void>, failure: Failure = "crashed"): Promise<void> {
    if (this.#busy.has(key)) return;
    this.#busy.add(key);
    this.redraw();
    await work().catch(() => this.refuse(() => commonText()[failure]));
    this.#busy.delete(key);
    this.redraw();
  }

  #report(key: string, copy: () => Promise<void>, subject: string): void {
    const input = this.#input;
    const work = async (): Promise<void> => {
      await copy();
      if (input !== this.#input) return;
      this.#confirm(key);
      announce(`${commonText().copied}: ${subject}`);
    };
    // The next answer may be asked for before the clipboard has taken the last.
    this.#busy.delete(key);
    this.perform(key, work, "copyFailed");
  }

  #confirm(key: string): void {
    this.#copied = key;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.endConfirmation();
      this.redraw();
    }, CONFIRMATION_MS);
  }
}
