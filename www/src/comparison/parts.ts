// A row for each part that differs, with its own cause.

import "./comparison.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { NameOf } from "../engine/names";
import type { Difference, Differences, Label, NearMatchCause } from "../engine/types";
import { byteBox, codePoint } from "../marks/bytes";
import { marked } from "../marks/excerpt";
import { partNames } from "../marks/part-name";
import { showCharacter, showEncoded, showText } from "../marks/visible-text";
import { disclosure, type Fold } from "../ui/disclosure";
import { stepInBrief } from "./story";
import { compareText } from "./words";

function nameOf(labels: Label[]): unknown {
  const one = ({ kind, name }: Label): string =>
    name === null ? partNames()[kind] : kind === "key" ? compareText().nameOf(name) : name;
  return showText(labels.map(one).join(" › "));
}

function side(stretches: Difference["sides"][number]): TemplateResult {
  const text = compareText();
  if (!stretches?.some(([stretch]) => stretch !== ""))
    return html`<span class="aside">${stretches ? text.emptyPart : text.missing}</span>`;
  return html`<code class="excerpt" translate="no">${stretches.map(([stretch, differs]) => (differs ? marked(stretch) : showEncoded(stretch)))}</code>`;
}

function unseen(characters: string[], names: NameOf | undefined): TemplateResult[] {
  return characters.map((character) => {
    const point = character.codePointAt(0) ?? 0;
    return html`<div class="unseen-character">
      ${showCharacter(character)} ${codePoint(point)} <span lang="en">${names?.(point)}</span>
      <span class="whole">${compareText().utf8Bytes} ${[...new TextEncoder().encode(character)].map(byteBox)}</span>
    </div>`;
  });
}

const causes = (all: NearMatchCause[]): TemplateResult[] =>
  all.map((cause) => html`<span data-cause=${cause}>${compareText().causes[cause]}</span> `);

function reason({ why, sides }: Difference): unknown {
  const text = compareText();
  switch (why.kind) {
    case "missing":
      return text.only[sides[0] ? 0 : 1];
    case "near":
      return causes(why.causes);
    case "unseen":
      return [text.unseen, " ", causes(why.causes)];
    case "story":
      return why.steps.map(stepInBrief);
    default:
      return text[why.kind];
  }
}

function row(difference: Difference, names: NameOf | undefined): TemplateResult {
  const { labels, sides, why } = difference;
  const cell = (at: number): TemplateResult => html`<td data-side=${compareText().sides[at]}>
    <div>${side(sides[at] ?? null)} ${why.kind === "unseen" ? unseen(why.characters[at] ?? [], names) : nothing}</div>
  </td>`;
  return html`<tr data-why=${why.kind}><th scope="row">${nameOf(labels)}</th>${cell(0)}${cell(1)}<td>${reason(difference)}</td></tr>`;
}

/** Without `fold`, the parts that are the same are left out. */
export function partsTable(differences: Differences, names: NameOf | undefined, fold?: Fold): unknown {
  const text = compareText();
  const { rows, count, same, sameCount } = differences;
  if (count === 0) return nothing;
  const sameParts = (): TemplateResult =>
    html`<dl>${same.map(([labels, raw]) => html`<dt>${nameOf(labels)}</dt><dd><code translate="no">${showEncoded(raw)}</code></dd>`)}</dl>`;
  return html`<div class="card parts">
    <table>
      <thead><tr>${text.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${rows.map((difference) => row(difference, names))}</tbody>
    </table>
    ${count > rows.length ? html`<p class="aside">${text.moreRows(count - rows.length)}</p>` : nothing}
    ${fold && sameCount > 0 ? disclosure(fold, text.sameParts(sameCount), sameParts) : nothing}
  </div>`;
}
