// Every byte and escape in the lessons comes from here, and so from the engine.

import { html, type TemplateResult } from "lit-html";
import type { Core } from "../../engine/core";
import { hex } from "../../engine/text";
import { DEFAULT_OPTIONS } from "../../engine/trace";
import type { EncodeOptions, Explanation, Step } from "../../engine/types";
import { hexBits, nibbleOf } from "../../inspector/bits";
import { byteBox, codePoint } from "../../marks/bytes";

export interface Computed {
  core: Core;
  encode: Core["encode"];
  stepOf(character: string): Step;
  escapesOf(text: string, options?: EncodeOptions): TemplateResult;
  bytesOf(text: string): TemplateResult;
  leadByteOf(character: string): TemplateResult;
  pointOf(character: string): TemplateResult;
  pointsOf(text: string): TemplateResult;
  /** A character's code point in hex digits, and each digit's bits. */
  nibblesOf(character: string): { digits: string; bits: string };
  /** Each UTF-8 byte's bits. */
  bitsOf(character: string): Explanation["bits"];
  /** What a reader that expects windows-1252 makes of a text's UTF-8 bytes. */
  misread(text: string): string;
  asciiHost(host: string): TemplateResult;
}

/** Every hex digit above its bits. */
export const hexTable = (): TemplateResult => hexBits("0123456789ABCDEF");

export function code(text: string): TemplateResult {
  return html`<code translate="no">${text}</code>`;
}

/** An encoded text without its last escape or character. */
export function cutShort(encoded: string): string {
  return encoded.replace(/(%..|.)$/su, "");
}

export function explanationOf(core: Core, character: string): Explanation {
  const trace = core.openTrace({ text: character, direction: "encode", options: DEFAULT_OPTIONS });
  const explanation = trace.explain(0) as Explanation;
  trace.close();
  return explanation;
}

export const payloadsOf = (bits: Explanation["bits"], separator = " "): string =>
  bits.map(({ payload }) => payload).join(separator);
export const wholeBytesOf = (bits: Explanation["bits"]): string =>
  bits.map(({ marker, payload }) => marker + payload).join(" ");

export function computedBy(core: Core): Computed {
  const { encode, decode, trace } = core;
  const stepOf = (character: string): Step => trace(character)[0] as Step;
  return {
    core,
    encode,
    stepOf,
    escapesOf: (text, options) => html`<code class="escape" translate="no">${encode(text, options)}</code>`,
    bytesOf: (text) => html`${trace(text).flatMap(({ bytes }) => bytes.map(byteBox))}`,
    leadByteOf: (character) => byteBox(stepOf(character).bytes[0] ?? 0),
    pointOf: (character) => codePoint(stepOf(character).codePoint ?? 0),
    pointsOf: (text) =>
      html`${[...text].map((character) => html`${codePoint(character.codePointAt(0) ?? 0)} `)}`,
    nibblesOf(character) {
      const digits = [...hex(character.codePointAt(0) ?? 0).padStart(4, "0")];
      return { digits: digits.join(" "), bits: digits.map(nibbleOf).join(" ") };
    },
    bitsOf: (character) => explanationOf(core, character).bits,
    misread: (text) => decode(encode(text), { charset: "windows-1252" }).text,
    asciiHost: (host) => code(core.parseUrl(`https://${host}`, {}).host?.ascii ?? ""),
  };
}
