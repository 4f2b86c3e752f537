import { html, nothing, type TemplateResult } from "lit-html";
import { lightModule } from "../engine/modules";
import { run } from "../engine/runner";
import { codecText } from "../messages/codec";
import { head } from "../text";
import { copyButton } from "./buttons";
import { disclosure } from "./disclosure";

const SHOWN_LENGTH = 200;

function rows(input: string): TemplateResult {
  const text = codecText();
  const shown = head(input, SHOWN_LENGTH);
  if (!shown.isWellFormed()) return html`<p class="hint">${text.noResult}</p>`;
  const dialects = lightModule.value?.encodeInDialects(shown) ?? [];
  return html`<div class="card dialects">
      ${dialects.map(
        ({ encoders, text: encoded }, index) => html`<div class="result">
          <div class="result-name">
            ${index === 0 ? html`<strong>${text.strict}</strong>` : nothing}
            <span class="use" translate="no">${encoders.join(", ")}</span>
          </div>
          <div class="mono wrapped" translate="no">${encoded}</div>
          <div class="actions">
            ${copyButton({ key: `dialect-${index}`, subject: encoders[0] ?? "", text: () => run("encodeInDialect", input, index) })}
          </div>
        </div>`,
      )}
    </div>
    <p class="hint">${text.dialectsUtf8} ${shown === input ? nothing : text.dialectsPart(SHOWN_LENGTH)}</p>`;
}

/** The same text as other languages' encoders write it. */
export function dialects(input: string): TemplateResult {
  return disclosure("dialects", codecText().dialects, () => rows(input));
}
