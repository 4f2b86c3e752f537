import { html, type TemplateResult } from "lit-html";
import { MODES } from "../../../components/lens";
import { results } from "../../../components/results";
import { showText } from "../../../components/visible-text";
import { codecText } from "../../../messages/codec";
import { encode, engine } from "../computed";
import { learnText } from "../messages";
import { Editable } from "./editable";

const example = new Editable("a&b=c/d e");

function received(pieces: string[], isIntact: boolean): TemplateResult {
  const text = learnText();
  return html`<td data-intact=${isIntact}>
    ${pieces.map((piece) => html`<code class="piece" translate="no">${showText(piece)}</code> `)}
    <span class="aside">${isIntact ? `✓ ${text.intact}` : `✗ ${text.changed}`}</span>
  </td>`;
}

function row(name: string, sent: string): TemplateResult {
  const pairs = engine().queryPairs(`https://example.com/?q=${sent}`);
  const segments = engine()
    .parseUrl(`https://example.com/files/${sent}`)
    .parts.filter(({ kind, index }) => kind === "segment" && index > 0)
    .map(({ decoded }) => decoded);
  return html`<tr>
    <th scope="row">${name}</th>
    ${received(
      pairs.map(({ key, value }) => `${key}: ${value ?? ""}`),
      pairs.length === 1 && pairs[0]?.value === example.text,
    )}
    ${received(segments, segments.length === 1 && segments[0] === example.text)}
  </tr>`;
}

export function serverExample(): TemplateResult {
  const text = learnText();
  return example.above(
    () => html`${results(example.encoding(), { problems: [] })}
      <div class="card panel">
        <table class="plain-table received">
          <thead><tr><th>${text.sentAs}</th><th>${text.inQuery}</th><th>${text.inPath}</th></tr></thead>
          <tbody>
            ${row(text.unescaped, example.text)}
            ${MODES.map((mode) => row(codecText().modes[mode], encode(example.text, { mode })))}
          </tbody>
        </table>
      </div>`,
  );
}
