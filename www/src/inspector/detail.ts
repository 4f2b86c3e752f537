// The panel that follows the selected character from its code point to its escapes, or back.

import { html, nothing, type TemplateResult } from "lit-html";
import type { CharacterRole, Explanation, Step } from "../../../generated/types";
import { characterNames } from "../engine/names";
import type { LessonId } from "../lesson-ids";
import type { Phrase } from "../messages/catalogue";
import { detailText } from "../messages/detail";
import { hex } from "../text";
import { unhurried } from "../unhurried";
import { byteBits, codePointBits, type Flip, flipper } from "./bits";
import { byteBox, codePoint, lessonLink } from "./bytes";
import { faultDetail } from "./fault-detail";
import { type Lens, modesDiffer } from "./lens";
import { glyph } from "./progression-row";
import { showText } from "./visible-text";

type Stage = [name: string, content: unknown];

function columns(cells: unknown[]): TemplateResult {
  return html`<div class="byte-columns">${cells.map((cell) => html`<div>${cell}</div>`)}</div>`;
}

function escapeColumns(spelling: string): TemplateResult {
  const spellings = spelling.match(/%[0-9a-f]{2}|./gisu) ?? [];
  return columns(
    spellings.map(
      (one) => html`<span class=${one.startsWith("%") ? "escape" : "mono"}>${showText(one)}</span>`,
    ),
  );
}

function stages(lens: Lens, step: Step, explanation: Explanation, flip?: Flip): Stage[] {
  const text = detailText();
  const { direction, options } = lens.source;
  const { bits, flips } = explanation;
  const bytes = columns(step.bytes.map(byteBox));
  const written: Stage = [text.asWritten, escapeColumns(lens.written(step))];
  if (bits.length === 0) {
    const lookedUp: Stage = [step.text === "" ? text.collected : text.lookedUp(options.charset), bytes];
    return direction === "encode"
      ? [lookedUp, [text.escapedPerByte, escapeColumns(step.outputs.component)]]
      : [written, lookedUp];
  }
  const number: Stage = [
    text.codePointBits(step.codePoint ?? 0, flips.length),
    codePointBits(lens, explanation, flip),
  ];
  const filled = columns(bits.map((_, at) => byteBits(bits, at, flip)));
  if (direction === "decode")
    return [written, [text.collected, bytes], [text.readMarkers(bits.length), filled], number];
  const isEscaped = step.outputs.component.startsWith("%");
  return [
    number,
    [text.lengthRule(bits.length), filled],
    [text.inHex, bytes],
    isEscaped
      ? [text.withPercent, escapeColumns(step.outputs.component)]
      : [text.ifEscaped, escapeColumns(`%${hex(step.bytes[0] ?? 0)}`)],
  ];
}

function reason(lens: Lens, step: Step, role: CharacterRole | null): Phrase {
  const text = detailText();
  if (role === null) return text.shift;
  if (lens.source.direction === "encode") {
    const consequences: Record<string, Phrase | undefined> = text.unescaped;
    return html`${text.roles[role](step.text, step.outputs.component)} ${consequences[step.text]}`;
  }
  if (modesDiffer(step)) return step.outputs.form === " " ? text.decoding.plus : text.decoding.kept;
  return lens.written(step) === step.text ? text.decoding.literal : text.decoding.decoded;
}

function lessonFor(lens: Lens, step: Step, role: CharacterRole | null): LessonId {
  if (lens.source.options.charset !== "UTF-8") return "siblings";
  if (modesDiffer(step) && role !== "mark") return "modes";
  if (lens.source.direction === "decode") return "decoding";
  return role === "non-ascii" ? "utf-8" : "reserved";
}

function characterDetail(lens: Lens, step: Step, explanation: Explanation): TemplateResult {
  const text = detailText();
  const flip = flipper(lens, step, explanation);
  const nameOf = characterNames.value;
  const name = step.codePoint === null ? text.shiftTitle : nameOf && (nameOf(step.codePoint) ?? text.noName);
  const why = (): TemplateResult =>
    html`${reason(lens, step, explanation.role)} ${flip ? text.flipHint : nothing}
      ${lessonLink(lessonFor(lens, step, explanation.role))}`;
  return html`
    <div class="detail-head">
      <span class="glyph" translate="no">${glyph(step)}</span>
      <div>${step.codePoint === null ? nothing : codePoint(step.codePoint)}<span class="name">${name}</span></div>
    </div>
    <ol class="stages">
      ${stages(lens, step, explanation, flip).map(([name, content]) => html`<li>${unhurried(() => html`<p class="stage-name">${name}</p>${content}`)}</li>`)}
    </ol>
    <p>${unhurried(why)}</p>`;
}

function content(lens: Lens): unknown {
  const [step] = lens.steps([lens.selected]);
  const explanation = lens.explain(lens.selected);
  if (!step || !explanation) return nothing;
  return step.problem
    ? faultDetail(lens, step, step.problem, explanation)
    : characterDetail(lens, step, explanation);
}

export function detail(lens: Lens): TemplateResult | typeof nothing {
  if (lens.count === 0) return nothing;
  return html`<div class="card detail" role="group" aria-label=${detailText().label}>${unhurried(() => content(lens))}</div>`;
}
