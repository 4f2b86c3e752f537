// A URL in the forms that people need: working, readable, and quoted for other places.

import "./outline.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Engine } from "../engine/engine";
import { isLarge } from "../engine/limits";
import type { FindingCode, QuotedUrl, WorkingUrl } from "../engine/types";
import { showEncoded } from "../marks/visible-text";
import type { Actions } from "../ui/actions";
import { disclosure, Fold } from "../ui/disclosure";
import { outlineText } from "./words";

/** Escaping what these leave behind would only preserve it. Their findings give the URL that works. */
const DAMAGE: FindingCode[] = [
  "bad-hex",
  "doubled-percent",
  "json-escaped",
  "percent-u",
  "printf",
  "quoted-printable",
  "shell-escaped",
  "truncated",
];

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

  /** Whether `text` did not work as it was, and does once it is escaped. */
  canMend(text: string): boolean {
    // Any word with a dot could be a host that lacks its scheme.
    if (!this.url?.mends.some((mend) => mend !== "scheme")) return false;
    if (this.url.mends.includes("file-path")) return true;
    const findings = this.engine.compute("diagnose", text, { as: "encoded" });
    return findings?.every(({ code, severity }) => severity === "note" || !DAMAGE.includes(code)) ?? false;
  }

  /** Call before each drawing. No client takes a URL as long as a held text. */
  update(text: string): void {
    this.url = isLarge(text) ? undefined : this.engine.compute("toUrl", text);
    this.#quoted =
      (this.url && this.#fold.isOpen ? this.engine.compute("quoteUrl", text) : undefined) ?? undefined;
  }

  /** A row for a card of results. */
  workingRow(): TemplateResult | typeof nothing {
    const text = outlineText();
    const { url } = this;
    return url
      ? this.#row(
          "working",
          text.working,
          url.working,
          text.mendList(url.mends.map((mend) => text.mends[mend])),
        )
      : nothing;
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

  #row(key: string, name: string, url: string, remark?: string): TemplateResult {
    return html`<div class="result url-form">
      <div class="result-name"><strong class="result-title">${name}</strong><span class="use">${remark}</span></div>
      <div class="mono wrapped" data-url=${key} translate="no">${showEncoded(url, 1500)}</div>
      <div class="actions">${this.actions.copyButton({ key, subject: name, text: () => url })}</div>
    </div>`;
  }
}
