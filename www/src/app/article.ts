// What is shown, as it can be put into an article.

import type { Engine } from "../engine/engine";
import { codePointName, hex } from "../engine/text";
import type { Step } from "../engine/types";
import { MODES } from "../inspector/modes";
import { codecText } from "../inspector/words";
import { isInvisible, nameOfInvisible } from "../marks/visible-text";
import { language } from "../ui/language";
import { linkTo } from "./link";
import { choiceFields } from "./link-choices";
import type { State } from "./state";
import { textsOf } from "./views";

const MOST_ROWS = 500;

export function frame(state: State): string {
  const link = linkTo(state, choiceFields(state.choices), { embed: "1", lang: language() });
  // The text in a link is form-encoded, so only its `&` means anything to HTML.
  return `<iframe src="${link.replaceAll("&", "&amp;")}" width="700" height="500" title="percentlens" loading="lazy" allow="clipboard-write" style="max-width: 100%; border: 0"></iframe>`;
}

/** A backslash makes any ASCII punctuation text in CommonMark. A `%` needs none. */
function cell(text: string): string {
  const named = text === " " || isInvisible(text) ? `(${nameOfInvisible(text.codePointAt(0) ?? 0)})` : text;
  return named.replaceAll(/[!-$&-/:-@[-`{-~]/g, "\\$&");
}

/** The progression as a Markdown table. */
export async function table(state: State, engine: Engine): Promise<string> {
  const words = codecText();
  const { text } = textsOf(state);
  const { view, options } = state;
  const direction = view === "decode" ? view : "encode";
  const steps = await engine.run("trace", text, { ...options, direction, count: MOST_ROWS + 1 });
  const inOrder = (source: string, point: string, bytes: string): string[] =>
    direction === "encode" ? [source, point, bytes] : [source, bytes, point];
  const cells = ({ start, end, codePoint, bytes, outputs, text: character }: Step): string[] => [
    ...inOrder(
      cell(direction === "encode" ? character : text.slice(start, end)),
      codePoint === null ? "" : codePointName(codePoint),
      bytes.map((byte) => hex(byte)).join(" "),
    ),
    ...MODES.map((mode) => cell(outputs[mode])),
  ];
  const source = direction === "encode" ? words.character : words.input;
  const head = [
    ...inOrder(source, words.codePoint, words.charsetBytes(options.charset)),
    ...MODES.map((mode) => words.modes[mode]),
  ];
  const rest = steps.length > MOST_ROWS ? [head.map(() => "…")] : [];
  const rows = [head, head.map(() => "---"), ...steps.slice(0, MOST_ROWS).map(cells), ...rest];
  return rows.map((row) => `| ${row.join(" | ")} |\n`).join("");
}
