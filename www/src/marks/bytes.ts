// The stages' marks, which look the same everywhere.

import { html, type TemplateResult } from "lit-html";
import { codePointName, hex } from "../engine/text";

export function byteBox(byte: number): TemplateResult {
  return html`<span class="byte">${hex(byte)}</span>`;
}

export function missingByte(content = "??"): TemplateResult {
  return html`<span class="byte missing">${content}</span>`;
}

export function codePoint(value: number): TemplateResult {
  return html`<span class="code-point">${codePointName(value)}</span>`;
}
