// Which encoders could have written a text. That one did is never known.

import { html, type TemplateResult } from "lit-html";
import type { Fit } from "../engine/types";
import { runtimeText } from "./words";

const MOST_NAMES = 4;

/** The first few of those that fit. Strict RFC 3986, the first family, goes by that name. */
export function namesOf({ fitting, family }: Fit): string {
  const text = runtimeText();
  const names = family === 0 ? [text.strict, ...fitting.slice(1).flat()] : fitting.flat();
  return text.list(names.slice(0, MOST_NAMES), names.length > MOST_NAMES);
}

export function fitInBrief(fit: Fit): TemplateResult {
  return html`<p class="hint" data-fit>${runtimeText().fits(namesOf(fit))}</p>`;
}

export function fitInFull({ fitting, others }: Fit): TemplateResult {
  const text = runtimeText();
  return html`<p class="hint" data-fit>${text.fits(fitting.flat().join(", "))} ${others.length > 0 ? text.fitsNot(others.flat().join(", ")) : ""}</p>`;
}
