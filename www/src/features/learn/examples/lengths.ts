import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { detail } from "../../../components/detail";
import { digits } from "../../../messages/catalogue";
import { codePointName } from "../../../text";
import { encode, engine, escapesOf } from "../computed";
import { learnText } from "../messages";
import { choices, Editable } from "./editable";

const RANGES = [
  { first: 0, last: 0x7f, sample: "&" },
  { first: 0x80, last: 0x7ff, sample: "é" },
  { first: 0x800, last: 0xffff, sample: "あ" },
  { first: 0x10000, last: 0x10ffff, sample: "👍" },
];
const BOUNDARIES = RANGES.slice(1).flatMap(({ first }) => [first - 1, first]);
/** Each range gets a quarter of the slider; to scale, the first two would be invisible. */
const STOPS = 128;

const example = new Editable("é");

function show(codePoint: number, direction = 1): void {
  const isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
  const nearest = isSurrogate
    ? direction > 0
      ? 0xe000
      : 0xd7ff
    : Math.max(0, Math.min(codePoint, 0x10ffff));
  example.set(String.fromCodePoint(nearest));
}

function stopOf(codePoint: number): number {
  const at = RANGES.findIndex(({ last }) => codePoint <= last);
  const { first = 0, last = 1 } = RANGES[at] ?? {};
  return at * STOPS + Math.round(((codePoint - first) / (last - first)) * (STOPS - 1));
}

function codePointAt(stop: number): number {
  const { first = 0, last = 1 } = RANGES[Math.floor(stop / STOPS)] ?? {};
  return first + Math.round(((stop % STOPS) / (STOPS - 1)) * (last - first));
}

function pattern(sample: string): TemplateResult[] {
  const tracer = new (engine().Tracer)(sample, "encode", {}, 0, sample.length);
  const bits = tracer.explain(0)?.bits ?? [];
  tracer.free();
  return bits.map(
    ({ marker, payload }) =>
      html`<span class="bits"><span class="marker">${marker}</span>${"x".repeat(payload.length)}</span> `,
  );
}

function rangeTable(codePoint: number): TemplateResult {
  const { lengths } = learnText();
  return html`<table class="plain-table lengths">
    <thead><tr><th>${lengths.range}</th><th>${lengths.pattern}</th><th>${lengths.example}</th><th>${lengths.cost}</th></tr></thead>
    <tbody>
      ${RANGES.map(
        ({ first, last, sample }) => html`<tr aria-current=${first <= codePoint && codePoint <= last}>
          <td>${digits(first)}–${digits(last)}</td><td>${pattern(sample)}</td>
          <td>${sample} ${escapesOf(sample)}</td><td>${encode(sample).length}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

export function lengthsExample(): TemplateResult {
  const text = learnText();
  return example.above(() => {
    const lens = example.encoding();
    const codePoint = lens.steps([lens.pinned])[0]?.codePoint ?? 0;
    const slide = ({ target }: { target: HTMLInputElement }): void =>
      show(codePointAt(target.valueAsNumber), target.valueAsNumber - stopOf(codePoint));
    return html`<div class="actions walk">
        <button type="button" aria-label="−1: ${text.lower}" @click=${() => show(codePoint - 1, -1)}>−1</button>
        <input
          type="range"
          min="0"
          max=${RANGES.length * STOPS - 1}
          aria-label=${text.walk}
          aria-valuetext=${codePointName(codePoint)}
          .value=${live(String(stopOf(codePoint)))}
          @input=${slide}
        >
        <button type="button" aria-label="+1: ${text.higher}" @click=${() => show(codePoint + 1)}>+1</button>
      </div>
      ${choices(text.boundaries, BOUNDARIES, { label: digits, isChosen: (boundary) => boundary === codePoint, choose: show })}
      <div class="card panel">${rangeTable(codePoint)}</div>
      ${detail(lens)}`;
  });
}
