import { html, nothing, type TemplateResult } from "lit-html";
import type { Mode } from "../../../../../generated/types";
import { MODES } from "../../../components/lens";
import { results } from "../../../components/results";
import { showCharacter } from "../../../components/visible-text";
import { codecText } from "../../../messages/codec";
import { range } from "../../../text";
import { encode } from "../computed";
import { learnText } from "../messages";
import { choices, Editable } from "./editable";

const example = new Editable("50% off/day (new!)");
let mapMode: Mode = "component";

function cell(codePoint: number): TemplateResult {
  const character = String.fromCodePoint(codePoint);
  const output = encode(character, { mode: mapMode });
  const departs = output !== encode(character, { mode: "rfc3986" });
  return html`<li class="${output === character ? "kept" : "escaped"} ${departs ? "departs" : ""}" data-ascii=${codePoint}>
    ${showCharacter(character)}<span class=${output === character ? "mono" : "escape"}>${output}</span>
    ${departs ? html`<span class="unseen">${learnText().departs}</span>` : nothing}
  </li>`;
}

export function asciiMapExample(): TemplateResult {
  const text = learnText();
  return html`${example.above(() => results(example.encoding(), { problems: [] }))}
    <p class="stage-name">${text.mapMode}</p>
    ${choices<Mode>(text.mapMode, [...MODES, "rfc3986"], {
      label: (mode) => (mode === "rfc3986" ? codecText().strict : codecText().modes[mode]),
      isChosen: (mode) => mode === mapMode,
      choose: (mode) => {
        mapMode = mode;
      },
    })}
    <ol class="ascii-map" translate="no">${range(0, 128).map(cell)}</ol>
    <p class="aside">${text.mapLegend}</p>`;
}
