// The cards of Decode: the text that was meant.

import { html, nothing, type TemplateResult } from "lit-html";
import { BOX_LIMIT } from "../../../engine/limits";
import type { FindingCode, Locator, Writer } from "../../../engine/types";
import { tiles } from "../../../findings/alternatives";
import { findingText } from "../../../findings/words";
import { lessonLink } from "../../../marks/lessons";
import { showClipped } from "../../../marks/visible-text";
import { outlineText } from "../../../outline/words";
import type { Host } from "../../feature";
import { type AboutKind, type Card, line, quoted } from "./frame";
import { cardText } from "./words";

/** The whole text, for a choice of charset. */
const WHOLE: Locator = { field: 0, address: [{ kind: "text", index: 0 }] };

function fixButton({ findingCommands }: Host, code: FindingCode, fix: string | null): unknown {
  if (fix === null) return nothing;
  return html`<button type="button" data-fix=${code} @click=${() => findingCommands.applyFix(fix)}>${findingText().codes[code].fix}</button>`;
}

export function charsetCard(host: Host, text: string, about: AboutKind<"charset">): Card {
  const { charset, declared, others, fix } = about;
  const fold = host.fold("readings");
  const words = cardText();
  const isChosen = Boolean(host.input.choices.charsets?.length);
  const toggle = html`<button type="button" class="link" aria-expanded=${fold.isOpen} @click=${fold.toggle}>${words.otherCharsets}</button>`;
  const controls = [toggle, fixButton(host, "legacy-charset", fix)];
  const readAs = (other: string): void => host.chooseCharset([WHOLE], other);
  return {
    title: words.readAs(charset),
    remark: html`<span class="chip">${isChosen ? words.chosen : declared ? findingText().declared : words.guess}</span>`,
    content: showClipped(text, BOX_LIMIT),
    lines: [
      line(html`${words.notUtf8} ${lessonLink("siblings")}`, controls),
      fold.isOpen ? line(tiles(others, false, readAs)) : nothing,
    ],
    finding: "legacy-charset",
  };
}

export function layersCard(host: Host, text: string, { layers, fix }: AboutKind<"layers">): Card {
  const words = cardText();
  const finding = layers.length > 1 ? "double-encoded" : "percent-u";
  const layer = ([writer, left]: [Writer, string], at: number): TemplateResult => {
    const name = findingText().layer(at + 1);
    const copy =
      at < layers.length - 1 &&
      host.actions.copyButton({ key: `layer-${at}`, subject: name, isQuiet: true, text: () => left });
    return html`<li>${words.layer(at + 1, words.writers[writer])} ${quoted(left)} ${copy || nothing}</li>`;
  };
  const controls = [lessonLink("decoding"), fixButton(host, finding, fix)];
  return {
    title: findingText().layer(layers.length),
    remark: html`<span class="aside">· ${layers.length > 1 ? words.checkLayers : words.notStandard}</span>`,
    content: showClipped(text, BOX_LIMIT),
    lines: [
      text.includes("\ufffd") ? line(words.brokenBytes) : nothing,
      line(html`<ol class="choices">${layers.map(layer)}</ol>`, controls),
    ],
    finding,
  };
}

export function bytesCard(hex: string, { length, hash }: AboutKind<"bytes">): Card {
  const remark = hash && html`<span class="aside">· ${cardText().hash(hash)}</span>`;
  return { title: outlineText().bytes(length), remark, content: hex, finding: "binary" };
}
