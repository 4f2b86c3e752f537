// What a browser makes of the text, and how it writes the host.

import { html, nothing, type TemplateResult } from "lit-html";
import type { BrowserDifference } from "../../../../generated/types";
import { copyButton } from "../../components/buttons";
import { beforeAndAfter } from "../../components/excerpt";
import { hostTable } from "../../components/host-table";
import { showClipped } from "../../components/visible-text";
import type { TaskResult } from "../../engine/tasks";
import { BOX_LIMIT } from "../../limits";
import { urlText } from "../../messages/url";
import { state } from "../../state";
import { changeBetween, head } from "../../text";
import { unhurried } from "../../unhurried";

type Parsed = TaskResult<"parseUrl">;

export function urlLine(url: string, key: string, subject: string, action?: TemplateResult): TemplateResult {
  return html`<div class="url-line">
    <div class="mono wrapped" data-url=${key} translate="no">${showClipped(url, 1000)}</div>
    <div class="actions">${action}${copyButton({ key, subject, text: () => url })}</div>
  </div>`;
}

function difference({ kind, typed, sent }: BrowserDifference): TemplateResult {
  const text = urlText();
  const shown = (part: string | null): unknown =>
    part === null
      ? html`<span class="aside">${text.absent}</span>`
      : html`<code>${showClipped(part, 100)}</code>`;
  return html`<li data-difference=${kind}>
    <span>${text.parts[kind]}</span>
    ${
      typed && sent
        ? beforeAndAfter(changeBetween(head(typed, BOX_LIMIT), head(sent, BOX_LIMIT)))
        : html`<span class="change">${shown(typed)} <span class="aside">→</span> ${shown(sent)}</span>`
    }
  </li>`;
}

function browserFacts({
  href,
  refusal,
  assumedHref,
  differences,
  ownBrowser,
  parts,
}: Parsed): TemplateResult {
  const text = urlText();
  const shown = assumedHref ?? href;
  const remarks = [
    shown === state.text && text.unchanged,
    shown && parts.some(({ kind }) => kind === "fragment") && text.fragmentStays,
  ];
  return html`<h3>${text.browser}</h3>
    ${refusal ? html`<p class=${refusal === "no-scheme" ? "" : "caution"} data-refusal=${refusal}>${text.refusals[refusal]}</p>` : nothing}
    ${assumedHref === null ? nothing : html`<p>${text.assumed}</p>`}
    ${shown === null ? nothing : urlLine(shown, "href", text.browser)}
    ${differences.length > 0 ? html`<ul class="normal-steps">${differences.map(difference)}</ul>` : nothing}
    ${remarks.some(Boolean) ? html`<p class="aside">${remarks.filter(Boolean).join(" ")}</p>` : nothing}
    ${
      ownBrowser
        ? html`<p class="caution" data-own-browser>
            ${ownBrowser.href === null ? text.ownBrowserRefuses : html`${text.ownBrowser} <code>${showClipped(ownBrowser.href, 1000)}</code>`}
          </p>`
        : nothing
    }`;
}

export function browserCard(parsed: Parsed): TemplateResult {
  return html`<div class="card panel">${unhurried(() => browserFacts(parsed))}</div>`;
}

/** An all-ASCII host has only one form, and needs no table. */
export function hostCard({ host }: Parsed): TemplateResult | typeof nothing {
  if (!host?.labels.some(({ typed, unicode, ascii }) => unicode !== ascii || typed.toLowerCase() !== ascii))
    return nothing;
  return html`<div class="card panel"><h3>${urlText().host}</h3>${hostTable(host)}</div>`;
}
