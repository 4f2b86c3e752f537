import { html, type TemplateResult } from "lit-html";
import type { Core } from "../../../engine/core";
import { MODES } from "../../../inspector/modes";
import { results } from "../../../inspector/results";
import { codecText } from "../../../inspector/words";
import { showText } from "../../../marks/visible-text";
import { learnText } from "../words";
import { Editable, type Example } from "./editable";

function received(pieces: string[], isSame: boolean, isRefused: boolean): TemplateResult {
  const isIntact = isSame && !isRefused;
  const text = learnText();
  return html`<td data-intact=${isIntact}>
    ${pieces.map((piece) => html`<code class="piece" translate="no">${showText(piece)}</code> `)}
    <span class="aside">${isIntact ? `✓ ${text.intact}` : `✗ ${isRefused ? text.refused : text.changed}`}</span>
  </td>`;
}

function row(core: Core, meant: string, name: string, sent: string): TemplateResult {
  const pairs = core.parameters(`https://example.com/?q=${sent}`, {});
  // As the browser sends it, which is without any `..`.
  const { href } = core.parseUrl(`https://example.com/files/${sent}`, {});
  const all = core
    .parseUrl(href ?? "", {})
    .parts.filter(({ kind }) => kind === "segment")
    .map(({ decoded }) => decoded);
  const segments = all[0] === "files" ? all.slice(1) : all;
  const isRefused = core.decode(sent).problems.length > 0;
  return html`<tr>
    <th scope="row">${name}</th>
    ${received(
      pairs.map(({ key, value }) => `${key}: ${value ?? ""}`),
      pairs.length === 1 && pairs[0]?.value === meant,
      isRefused,
    )}
    ${received(segments, segments.length === 1 && segments[0] === meant && all[0] === "files", isRefused)}
  </tr>`;
}

export const serverExample: Example = (host, { core }) => {
  const example = new Editable(host, "a&b=c/d e");
  return () =>
    example.above(
      () => html`${results(example.encoding(), { throwsIn: [] })}
      <div class="card panel">
        <table class="plain-table received">
          <thead><tr><th>${learnText().sentAs}</th><th>${learnText().inQuery}</th><th>${learnText().inPath}</th></tr></thead>
          <tbody>
            ${row(core, example.text, learnText().unescaped, example.text)}
            ${MODES.map((mode) => row(core, example.text, codecText().modes[mode], core.encode(example.text, { mode })))}
          </tbody>
        </table>
      </div>`,
    );
};
