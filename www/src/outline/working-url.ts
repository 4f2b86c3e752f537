// A URL in the forms that people need: readable, and quoted for other places.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Engine } from "../engine/engine";
import { isLarge } from "../engine/limits";
import type { QuotedUrl, UrlOptions, WorkingUrl } from "../engine/types";
import { showEncoded } from "../marks/visible-text";
import type { Actions } from "../ui/actions";
import { disclosure, Fold } from "../ui/disclosure";
import { outlineText } from "./words";

export class UrlForms {
  url: WorkingUrl | undefined;
  #quoted: QuotedUrl | undefined;
  readonly #fold: Fold;

  constructor(
    private readonly engine: Engine,
    private readonly actions: Actions,
    redraw: () => void,
  ) {
    this.#fold = new Fold("quoted", redraw);
  }

  /** Call before each drawing. No client takes a URL as long as a held text. */
  update(text: string, options: UrlOptions): void {
    this.url = isLarge(text) ? undefined : this.engine.compute("toUrl", text, options);
    this.#quoted = this.url && this.#fold.isOpen ? this.engine.compute("quoteUrl", text, options) : undefined;
  }

  readableButton(): TemplateResult | typeof nothing {
    const { url } = this;
    return url
      ? this.actions.copyButton({
          key: "readable",
          label: outlineText().copyReadable,
          text: () => url.readable,
        })
      : nothing;
  }

  quotedForms(): TemplateResult | typeof nothing {
    const text = outlineText();
    const rows = Object.entries(this.#quoted ?? {}).map(([place, form]) =>
      this.#row(place, text.places[place as keyof QuotedUrl], form),
    );
    return this.url
      ? disclosure(this.#fold, text.quoted, () => html`<div class="card">${rows}</div>`)
      : nothing;
  }

  #row(key: string, name: string, url: string): TemplateResult {
    return html`<div class="result url-form">
      <div class="result-name"><strong class="result-title">${name}</strong></div>
      <div class="mono wrapped" data-url=${key} translate="no">${showEncoded(url, 1500)}</div>
      <div class="actions">${this.actions.copyButton({ key, subject: name, text: () => url })}</div>
    </div>`;
  }
}
