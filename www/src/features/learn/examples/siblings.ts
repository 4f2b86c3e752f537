import { html, type TemplateResult } from "lit-html";
import { codecText } from "../../../messages/codec";
import { faultText } from "../../../messages/faults";
import { code, engine, escapesOf, trace } from "../computed";
import { learnText } from "../messages";
import { Editable } from "./editable";

const CHARSETS = ["Shift_JIS", "EUC-JP", "GBK", "windows-1252"];

const example = new Editable("東京 2+2");

function row(name: string, result: unknown): TemplateResult {
  return html`<tr><th scope="row">${name}</th><td>${result}</td></tr>`;
}

function charsetRow(charset: string): TemplateResult {
  const lacksSome = trace(example.text, { charset }).some(({ problem }) => problem === "unmappable");
  const remark = lacksSome ? faultText().codes.unmappable.title : "";
  return row(
    learnText().formIn(charset),
    html`${escapesOf(example.text, { mode: "form", charset })} <span class="aside">${remark}</span>`,
  );
}

function table(): TemplateResult {
  const text = learnText();
  const { modes } = codecText();
  const word = /[^\s\p{P}+=]+/u.exec(example.text)?.[0] ?? "";
  const host = engine().parseUrl(`https://${word}.example`).host?.ascii;
  return html`<div class="card panel">
    <table class="plain-table received">
      <thead><tr><th>${text.writtenFor}</th><th>${text.result}</th></tr></thead>
      <tbody>
        ${row(modes.component, escapesOf(example.text))} ${row(modes.form, escapesOf(example.text, { mode: "form" }))}
        ${row(text.inHost, html`${word}.example → ${host ? code(host) : text.notAHost}`)} ${CHARSETS.map(charsetRow)}
      </tbody>
    </table>
  </div>`;
}

export function siblingsExample(): TemplateResult {
  return example.above(table);
}
