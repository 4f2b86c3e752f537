// Which encoders could have written a text. That one did is never known.

import { html, type TemplateResult } from "lit-html";
import type { Fit } from "../engine/types";
import { runtimeText } from "./words";

const MOST_NAMES = 4;

/** One of each family before a second of any. */
export function namesOf(families: string[][]): string {
  const names = families
    .flatMap((family) => family.map((name, rank) => ({ name, rank })))
    .sort((a, b) => a.rank - b.rank);
  return (
    names
      .slice(0, MOST_NAMES)
      .map(({ name }) => name)
      .join(", ") + (names.length > MOST_NAMES ? ", …" : "")
  );
}

export function fitInBrief({ fitting }: Fit): TemplateResult {
  return html`<p class="hint" data-fit>${runtimeText().fits(namesOf(fitting))}</p>`;
}

export function fitInFull({ fitting, others }: Fit): TemplateResult {
  const text = runtimeText();
  return html`<p class="hint" data-fit>${text.fits(fitting.flat().join(", "))} ${others.length > 0 ? text.fitsNot(others.flat().join(", ")) : ""}</p>`;
}
