import { html, nothing, type TemplateResult } from "lit-html";
import { codecText } from "../../inspector/words";
import { disclosure, type Fold } from "../../ui/disclosure";
import type { Host } from "../feature";
import type { ShownCodec } from "./model";
import { viewText } from "./words";

type Shown = NonNullable<ShownCodec["dialects"]>;

function rows(host: Host, { results, isClipped }: Shown): unknown {
  const text = viewText();
  if (!results) return host.waiting();
  if (results.length === 0) return html`<p class="hint">${codecText().noResult}</p>`;
  return html`<div class="card dialects">
      ${results.map(
        ({ encoders, text: encoded }, index) => html`<div class="result">
          <div class="result-name">
            ${index === 0 ? html`<strong>${codecText().strict}</strong>` : nothing}
            <span class="use" translate="no">${encoders.join(", ")}</span>
          </div>
          <div class="mono wrapped" translate="no">${encoded}</div>
          <div class="actions">
            ${host.actions.copyButton({ key: `dialect-${index}`, subject: encoders[0] ?? "", text: () => host.engine.run("encodeInDialect", host.input.text, index) })}
          </div>
        </div>`,
      )}
    </div>
    <p class="hint">${text.dialectsUtf8} ${isClipped ? text.dialectsPart : nothing}</p>`;
}

/** The same text as other languages' encoders write it. */
export function dialects(host: Host, fold: Fold, shown: Shown): TemplateResult {
  return disclosure(fold, viewText().dialects, () => rows(host, shown));
}
