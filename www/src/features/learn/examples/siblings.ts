import { html, type TemplateResult } from "lit-html";
import { faultText } from "../../../inspector/fault-words";
import { codecText } from "../../../inspector/words";
import { type Computed, code } from "../computed";
import { SAMPLES } from "../samples";
import { learnText } from "../words";
import { Editable, type Example } from "./editable";

const CHARSETS = ["Shift_JIS", "EUC-JP", "GBK", "windows-1252"];

function row(name: string, result: unknown): TemplateResult {
  return html`<tr><th scope="row">${name}</th><td>${result}</td></tr>`;
}

function charsetRow({ core, escapesOf }: Computed, sample: string, charset: string): TemplateResult {
  const lacksSome = core.trace(sample, { charset }).some(({ problem }) => problem === "unmappable");
  const remark = lacksSome ? faultText().codes.unmappable.title : "";
  return row(
    learnText().formIn(charset),
    html`${escapesOf(sample, { mode: "form", charset })} <span class="aside">${remark}</span>`,
  );
}

export function siblingsTable(computed: Computed, sample: string): TemplateResult {
  const { core, escapesOf } = computed;
  const text = learnText();
  const { modes } = codecText();
  const word = /(?:[^\s\p{P}+=]|[-.](?=[^\s\p{P}]))+/u.exec(sample)?.[0] ?? "";
  const host = core.parseUrl(`https://${word}.example`, {}).host?.ascii;
  return html`<div class="card panel">
    <table class="plain-table received">
      <thead><tr><th>${text.writtenFor}</th><th>${text.result}</th></tr></thead>
      <tbody>
        ${row(modes.component, escapesOf(sample))} ${row(modes.form, escapesOf(sample, { mode: "form" }))}
        ${row(text.inHost, html`${word}.example → ${host ? code(host) : text.notAHost}`)} ${CHARSETS.map((charset) => charsetRow(computed, sample, charset))}
      </tbody>
    </table>
  </div>`;
}

export const siblingsExample: Example = (host, computed) => {
  const example = new Editable(host, SAMPLES.siblings);
  return () => example.above(() => siblingsTable(computed, example.text));
};
