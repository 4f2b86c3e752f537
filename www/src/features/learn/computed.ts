// Every byte and escape in the lessons comes from here, and so from the engine.

import { html, type TemplateResult } from "lit-html";
import type { EncodeOptions, Step } from "../../../../generated/types";
import type { FullBindings } from "../../../library/bindings";
import { codecOver } from "../../../library/codec";
import { byteBox, codePoint } from "../../components/bytes";
import { fullModule } from "../../engine/modules";

export function engine(): FullBindings {
  // The Learn view loads only together with this module.
  return fullModule.value?.bindings as FullBindings;
}

export const { encode, decode, trace } = codecOver((work) => work(engine()));

export function stepOf(character: string): Step {
  return trace(character)[0] as Step;
}

export function code(text: string): TemplateResult {
  return html`<code translate="no">${text}</code>`;
}

export function escapesOf(text: string, options?: EncodeOptions): TemplateResult {
  return html`<code class="escape" translate="no">${encode(text, options)}</code>`;
}

export function bytesOf(text: string): TemplateResult {
  return html`${trace(text).flatMap(({ bytes }) => bytes.map(byteBox))}`;
}

export function leadByteOf(character: string): TemplateResult {
  return byteBox(stepOf(character).bytes[0] ?? 0);
}

export function leadBitsOf(character: string): TemplateResult {
  const bits = (stepOf(character).bytes[0] ?? 0).toString(2).padStart(8, "0");
  return code(`${bits.slice(0, 4)} ${bits.slice(4)}`);
}

export function pointOf(character: string): TemplateResult {
  return codePoint(stepOf(character).codePoint ?? 0);
}

/** An encoded text without its last escape or character. */
export function cutShort(encoded: string): string {
  return encoded.replace(/(%..|.)$/su, "");
}

/** What a reader that expects windows-1252 makes of a text's UTF-8 bytes. */
export function misread(text: string): string {
  return decode(encode(text), { charset: "windows-1252" }).text;
}

export function asciiHost(host: string): TemplateResult {
  return code(engine().parseUrl(`https://${host}`).host?.ascii ?? "");
}
