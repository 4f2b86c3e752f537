// A code point's bits, and the same bits inside its UTF-8 bytes.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ByteBits, Explanation } from "../engine/types";
import { moveInToolbar } from "../ui/fields";
import { detailText } from "./detail-words";

/** Neighbouring bytes' payloads alternate in colour, so that each can be followed from stage to stage. */
const tint = (byteIndex: number): string => `payload tint-${byteIndex % 2}`;

/** Flips the payload bit at a position, counted from the highest. */
export type Flip = (position: number) => void;

function firstPosition(bits: ByteBits[], byteIndex: number): number {
  return bits.slice(0, byteIndex).reduce((sum, { payload }) => sum + payload.length, 0);
}

/** One byte: its marker, then its payload. */
export function byteBits(bits: ByteBits[], byteIndex: number, flip?: Flip): TemplateResult {
  const { marker, payload } = bits[byteIndex] as ByteBits;
  const first = firstPosition(bits, byteIndex);
  const digits = [...payload].map(
    (digit, at) => html`<span @click=${() => flip?.(first + at)}>${digit}</span>`,
  );
  return html`<span class="bits ${flip ? "flippable" : ""}"><span class="marker">${marker}</span><span class=${tint(byteIndex)}>${digits}</span></span>`;
}

export function codePointBits({ bits, flips }: Explanation, flip?: Flip): TemplateResult {
  if (!flip) {
    return html`<div class="bits">${bits.map(({ payload }, at) => html`<span class=${tint(at)}>${payload}</span>`)}</div>`;
  }
  const button = (digit: string, position: number): TemplateResult => {
    const weight = flips.length - 1 - position;
    const press = ({ target }: Event): void => {
      const panel = (target as Element).closest(".detail");
      flip(position);
      // The character may now have fewer bits, and so other buttons.
      const find = (selector: string): HTMLElement | null | undefined => panel?.querySelector(selector);
      queueMicrotask(() => (find(`[data-bit="${weight}"]`) ?? find("button"))?.focus());
    };
    return html`<button
      type="button"
      data-bit=${weight}
      tabindex=${weight === 0 ? 0 : -1}
      aria-label="${detailText().bit(weight)}: ${digit}"
      aria-disabled=${flips[position] === null ? "true" : nothing}
      @click=${press}
    >${digit}</button>`;
  };
  return html`<div class="bits bit-buttons" role="toolbar" aria-label=${detailText().bits} @keydown=${moveInToolbar}>
    ${bits.map(({ payload }, at) => html`<span class=${tint(at)}>${[...payload].map((digit, offset) => button(digit, firstPosition(bits, at) + offset))}</span>`)}
  </div>`;
}

export const nibbleOf = (digit: string): string => Number.parseInt(digit, 16).toString(2).padStart(4, "0");

/** Each hex digit above its four bits. */
export function hexBits(digits: string): TemplateResult {
  return html`<div class="nibbles" translate="no">${[...digits].map((digit) => html`<div><span class="code-point">${digit}</span> <span>${nibbleOf(digit)}</span></div> `)}</div>`;
}
