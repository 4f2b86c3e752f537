// Buttons whose work takes a while or can fail, such as copying.

import { html, nothing, type TemplateResult } from "lit-html";
import { copyText } from "./clipboard";
import type { Words } from "./language";
import { commonText } from "./words";

const CONFIRMATION_MS = 1500;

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
  tabIndex?: number;
}

export interface TaskSetup extends ButtonSetup {
  label: string;
  work(): Promise<void>;
}

interface Listener {
  redraw(): void;
  announce(message: string): void;
  refuse(message: Words): void;
}

/** Knows which buttons are busy, and which has just copied. */
export class Actions {
  readonly #busy = new Set<string>();
  #copied: string | undefined;
  #timer: number | undefined;

  constructor(private readonly listener: Listener) {}

  copyButton({
    key,
    text,
    label = commonText().copy,
    subject,
    isDisabled,
    isQuiet,
    tabIndex,
  }: CopySetup): TemplateResult {
    const copy = async (): Promise<void> => {
      await copyText(text());
      this.#confirm(key);
      this.listener.announce(`${commonText().copied}: ${subject ?? label}`);
    };
    const shown = this.#copied === key ? commonText().copied : label;
    return html`<button
      type="button"
      class="copy ${isQuiet ? "quiet" : ""}"
      data-copy=${key}
      tabindex=${tabIndex ?? nothing}
      aria-label=${subject ? `${shown}: ${subject}` : nothing}
      aria-busy=${this.#busy.has(key)}
      ?disabled=${isDisabled}
      @click=${() => this.perform(key, copy, () => commonText().copyFailed)}
    >${shown}</button>`;
  }

  taskButton({ key, label, subject, isDisabled, work }: TaskSetup): TemplateResult {
    return html`<button
      type="button"
      class="quiet"
      data-action=${key}
      aria-label=${subject ? `${label}: ${subject}` : nothing}
      aria-busy=${this.#busy.has(key)}
      ?disabled=${isDisabled}
      @click=${() => this.perform(key, work, () => commonText().crashed)}
    >${label}</button>`;
  }

  async perform(key: string, work: () => Promise<void>, failure: Words): Promise<void> {
    if (this.#busy.has(key)) return;
    this.#busy.add(key);
    this.listener.redraw();
    await work().catch(() => this.listener.refuse(failure));
    this.#busy.delete(key);
    this.listener.redraw();
  }

  #confirm(key: string): void {
    this.#copied = key;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#copied = undefined;
      this.listener.redraw();
    }, CONFIRMATION_MS);
  }
}
