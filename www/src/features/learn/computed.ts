// Every byte and escape in the lessons comes from here, and so from the engine.

import { html, type TemplateResult } from "lit-html";
import type { Core } from "../../engine/core";
import type { EncodeOptions, Step } from "../../engine/types";
import { byteBox, codePoint } from "../../marks/bytes";

export interface Computed {
  core: Core;
  encode: Core["encode"];
  stepOf(character: string): Step;
  escapesOf(text: string, options?: EncodeOptions): TemplateResult;
  bytesOf(text: string): TemplateResult;
  leadByteOf(character: string): TemplateResult;
  leadBitsOf(character: string): TemplateResult;
  pointOf(character: string): TemplateResult;
  /** What a reader that expects windows-1252 makes of a text's UTF-8 bytes. */
  misread(text: string): string;
  asciiHost(host: string): TemplateResult;
}

export function code(text: string): TemplateResult {
  return html`<code translate="no">${text}</code>`;
}

/** An encoded text without its last escape or character. */
export function cutShort(encoded: string): string {
  return encoded.replace(/(%..|.)$/su, "");
}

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
    leadBitsOf(character) {
      const bits = (stepOf(character).bytes[0] ?? 0).toString(2).padStart(8, "0");
      return code(`${bits.slice(0, 4)} ${bits.slice(4)}`);
    },
    pointOf: (character) => codePoint(stepOf(character).codePoint ?? 0),
    misread: (text) => decode(encode(text), { charset: "windows-1252" }).text,
    asciiHost: (host) => code(core.parseUrl(`https://${host}`).host?.ascii ?? ""),
  };
}
