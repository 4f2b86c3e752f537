// Labels for what cannot be seen. CSS draws them, so the text content stays exactly the text.

import { html, type TemplateResult } from "lit-html";
import { INVISIBLE } from "../engine/invisible";
import { DISPLAY_LIMIT } from "../engine/limits";
import { codePointName, head } from "../engine/text";
import { markText } from "./words";

const C0 =
  "NUL SOH STX ETX EOT ENQ ACK BEL BS TAB LF VT FF CR SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US";
/** Unicode's abbreviations, in runs of consecutive code points. */
const RUNS: [number, string][] = [
  [0, C0],
  [0x7f, "DEL"],
  [0x85, "NEL"],
  [0xa0, "NBSP"],
  [0xad, "SHY"],
  [0x34f, "CGJ"],
  [0x61c, "ALM"],
  [0x200b, "ZWSP ZWNJ ZWJ LRM RLM"],
  [0x2028, "LS PS LRE RLE PDF LRO RLO NNBSP"],
  [0x2060, "WJ"],
  [0x2066, "LRI RLI FSI PDI"],
  [0x3000, "IDSP"],
  [0xfe0e, "VS15 VS16"],
  [0xfeff, "BOM"],
  [0xfffc, "OBJ"],
];
const ABBREVIATIONS = new Map(
  RUNS.flatMap(([first, names]) => names.split(" ").map((name, index) => [first + index, name] as const)),
);

const EMOJI = String.raw`\p{Extended_Pictographic}(?:[\uFE0F\p{Emoji_Modifier}\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic})*|[#*0-9]\uFE0F\u20E3`;
const ONE_INVISIBLE = new RegExp(`^${INVISIBLE}$`, "u");
/** Emoji come first, so that the joiners inside them stay unlabelled and do their work. */
const EMOJI_OR_INVISIBLE = new RegExp(`(${EMOJI}|${INVISIBLE})`, "u");

export type Shown = string | TemplateResult | Shown[];

export function isInvisible(text: string): boolean {
  return ONE_INVISIBLE.test(text);
}

export function nameOfInvisible(codePoint: number): string {
  return codePoint === 0x20 ? markText().space : (ABBREVIATIONS.get(codePoint) ?? codePointName(codePoint));
}

export function label(name: string, content = ""): TemplateResult {
  return html`<span class="label" data-label=${name}>${content}</span>`;
}

function labelled(character: string): Shown {
  const name = nameOfInvisible(character.codePointAt(0) ?? 0);
  return character === "\n" ? [label(name), character] : label(name, character);
}

/** Running text, with its invisible characters labelled. */
export function showText(text: string): Shown {
  if (/^[ -~]*$/.test(text)) return text;
  const pieces = text.split(EMOJI_OR_INVISIBLE);
  return pieces.some(isInvisible)
    ? pieces.map((piece) => (isInvisible(piece) ? labelled(piece) : piece))
    : text;
}

/** Like `showText`, for a text of any length. */
export function showClipped(text: string, limit = DISPLAY_LIMIT): Shown {
  if (text.length <= limit) return showText(text);
  return [showText(head(text, limit)), html`… <span class="aside">${markText().clipped}</span>`];
}

/** Encoded text, which may wrap anywhere but inside an escape. */
export function showEncoded(text: string, limit = DISPLAY_LIMIT): Shown {
  const pieces = head(text, limit).split(/(%[0-9a-f]{2})/i);
  const shown = pieces.map((piece, at) =>
    at % 2 === 1 ? html`<span class="whole">${piece}</span><wbr>` : showText(piece),
  );
  return text.length > limit ? [shown, html`… <span class="aside">${markText().clipped}</span>`] : shown;
}

/** One character on its own: a space needs a label too, and a combining mark something to sit on. */
export function showCharacter(character: string): Shown {
  if (character === " " || isInvisible(character)) {
    return label(nameOfInvisible(character.codePointAt(0) ?? 0));
  }
  return html`<bdi>${/^\p{M}/u.test(character) ? `◌${character}` : character}</bdi>`;
}
