// The panel that follows the selected character from its code point to its escapes, or back.

import { html, nothing, type TemplateResult } from "lit-html";
import { codePointName, hex } from "../engine/text";
import type { Trace } from "../engine/trace";
import type { CharacterRole, Explanation, Step } from "../engine/types";
import { byteBox, codePoint } from "../marks/bytes";
import { type LessonId, lessonLink } from "../marks/lessons";
import { showText } from "../marks/visible-text";
import type { Phrase } from "../ui/language";
import { byteBits, codePointBits, type Flip, hexBits } from "./bits";
import { detailText } from "./detail-words";
import { faultDetail } from "./fault-detail";
import type { Inspection } from "./inspection";
import { modesDiffer } from "./modes";
import { glyph } from "./progression-row";

type Stage = [name: string, content: unknown, kind?: string];

function columns(cells: unknown[]): TemplateResult {
  return html`<div class="byte-columns">${cells.map((cell) => html`<div>${cell}</div>`)}</div>`;
}

function spellingColumns(spellings: string[]): TemplateResult {
  return columns(
    spellings.map(
      (one) => html`<span class=${one.startsWith("%") ? "escape" : "mono"}>${showText(one)}</span>`,
    ),
  );
}

function stages({ source }: Trace, step: Step, explanation: Explanation, flip?: Flip): Stage[] {
  const text = detailText();
  const { bits, flips, range, spellings, escapes } = explanation;
  const bytes = columns(step.bytes.map(byteBox));
  const spelled = spellingColumns(spellings);
  if (range === null) {
    const lookedUp: Stage = [
      step.text === "" ? text.collected : text.lookedUp(source.options.charset),
      bytes,
    ];
    return source.direction === "encode"
      ? [lookedUp, [text.escapedPerByte, spelled]]
      : [[text.asWritten, spelled], lookedUp];
  }
  const [hexDigits, pointBits] = [
    hexBits(hex(step.codePoint ?? 0).padStart(4, "0")),
    codePointBits(explanation, flip),
  ];
  const filled = columns(bits.map((_, at) => byteBits(bits, at, flip)));
  if (source.direction === "decode")
    return [
      [text.asWritten, spelled],
      [text.collected, bytes],
      [text.readMarkers(bits.length), filled, "bits"],
      [text.joined(flips.length), pointBits],
      [text.bitsToHex, hexDigits, "bits"],
    ];
  return [
    [text.hexToBits, hexDigits, "bits"],
    [text.lengthRule(range.map(codePointName), bits.length, flips.length), pointBits],
    [text.afterMarkers, filled, "bits"],
    [text.inHex, bytes],
    [spellings[0] === escapes[0] ? text.withPercent : text.ifEscaped, spellingColumns(escapes)],
  ];
}

function reason(trace: Trace, step: Step, { role, decidedBy }: Explanation): Phrase {
  const text = detailText();
  if (role === null) return text.shift;
  if (decidedBy) return text.options[decidedBy];
  if (trace.source.direction === "encode") {
    const consequences: Record<string, Phrase | undefined> = text.unescaped;
    return html`${text.roles[role](step.text, step.outputs.component)} ${consequences[step.text]}`;
  }
  if (modesDiffer(step)) return step.outputs.form === " " ? text.decoding.plus : text.decoding.kept;
  return trace.written(step) === step.text ? text.decoding.literal : text.decoding.decoded;
}

function lessonFor({ source }: Trace, step: Step, role: CharacterRole | null): LessonId {
  if (source.options.charset !== "UTF-8") return "siblings";
  if (modesDiffer(step) && role !== "mark") return "modes";
  if (source.direction === "decode") return "decoding";
  return role === "non-ascii" ? "utf-8" : "reserved";
}

function flipper(inspection: Inspection, step: Step, { flips }: Explanation): Flip | undefined {
  if (!inspection.canFlip || flips.length === 0) return undefined;
  return (position) => {
    const character = flips[position];
    if (typeof character === "string") inspection.flip(step, character);
  };
}

/** The browser may know a newer Unicode than the table does. */
function whyNameless(character: string): string {
  const { nameless } = detailText();
  if (/\p{Co}/u.test(character)) return nameless.private;
  if (/\p{NChar}/u.test(character)) return nameless.noncharacter;
  return /\p{Assigned}/u.test(character) ? nameless.newer : nameless.unknown;
}

function characterDetail(inspection: Inspection, step: Step, explanation: Explanation): TemplateResult {
  const text = detailText();
  const { trace, nameOf } = inspection;
  const flip = flipper(inspection, step, explanation);
  const name =
    step.codePoint === null ? text.shiftTitle : nameOf && (nameOf(step.codePoint) ?? whyNameless(step.text));
  return html`
    <div class="detail-head">
      <span class="glyph" translate="no">${glyph(step)}</span>
      <div>${step.codePoint === null ? nothing : codePoint(step.codePoint)}<span class="name">${name}</span></div>
    </div>
    <ol class="stages">
      ${stages(trace, step, explanation, flip).map(([name, content, kind]) => html`<li data-stage=${kind ?? nothing}><p class="stage-name">${name}</p>${content}</li>`)}
    </ol>
    <p>${reason(trace, step, explanation)} ${flip ? text.flipHint : nothing} ${lessonLink(lessonFor(trace, step, explanation.role))}</p>`;
}

export function detail(inspection: Inspection): TemplateResult | typeof nothing {
  const { trace, selection } = inspection;
  const [step] = trace.steps([selection.lit]);
  const explanation = trace.explain(selection.lit);
  if (!step || !explanation) return nothing;
  return html`<div class="card detail" role="group" aria-label=${detailText().label}>
    ${step.problem ? faultDetail(trace.source.options.charset, step, step.problem, explanation) : characterDetail(inspection, step, explanation)}
  </div>`;
}
