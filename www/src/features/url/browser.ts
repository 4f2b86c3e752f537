// What a browser makes of the text, and how it writes the host.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ShownUrl as Parsed } from "../../engine/tasks";
import type { BrowserDifference, Change, HostForms } from "../../engine/types";
import { beforeAndAfter } from "../../marks/excerpt";
import { partNames } from "../../marks/part-name";
import { showClipped, showEncoded, showText } from "../../marks/visible-text";
import type { Host } from "../feature";
import { urlText } from "./words";

export function urlLine(url: string, key: string, actions?: TemplateResult): TemplateResult {
  return html`<div class="url-line">
    <div class="mono wrapped" data-url=${key} translate="no">${showEncoded(url, 1000)}</div>
    <div class="actions">${actions}</div>
  </div>`;
}

function difference({ kind, typed, sent }: BrowserDifference, change: Change | undefined): TemplateResult {
  const text = urlText();
  const shown = (part: string | null): unknown =>
    part === null
      ? html`<span class="aside">${text.absent}</span>`
      : html`<code>${showClipped(part, 100)}</code>`;
  return html`<li data-difference=${kind}>
    <span>${partNames()[kind]}</span>
    ${change ? beforeAndAfter(change) : html`<span class="change">${shown(typed)} <span class="aside">→</span> ${shown(sent)}</span>`}
  </li>`;
}

function ownBrowserNote(href: string | null): TemplateResult {
  const text = urlText();
  return html`<p class="caution" data-own-browser>${href === null ? text.ownBrowserRefuses : html`${text.ownBrowser} <code>${showClipped(href, 1000)}</code>`}</p>`;
}

export function browserCard(host: Host, parsed: Parsed): TemplateResult {
  const { href, refusal, assumedHref, differences, changes, ownBrowser, hasFragment } = parsed;
  const text = urlText();
  const shown = assumedHref ?? href;
  const fragmentRemark = shown && hasFragment ? text.fragmentStays : nothing;
  if (shown === host.input.text && !ownBrowser)
    return html`<p class="hint">${text.unchanged} ${fragmentRemark}</p>`;
  return html`<div class="card panel"><h3>${text.browser}</h3>
    ${refusal ? html`<p class=${refusal === "no-scheme" ? "" : "caution"} data-refusal=${refusal}>${text.refusals[refusal]}</p>` : nothing}
    ${assumedHref === null ? nothing : html`<p>${text.assumed}</p>`}
    ${shown === null ? nothing : urlLine(shown, "href")}
    ${differences.length > 0 ? html`<ul class="normal-steps">${differences.map((one, at) => difference(one, changes[at]))}</ul>` : nothing}
    ${fragmentRemark === nothing ? nothing : html`<p class="aside">${fragmentRemark}</p>`}
    ${ownBrowser && ownBrowserNote(ownBrowser.href)}
  </div>`;
}

function labelRow({ unicode, ascii, inPath }: HostForms["labels"][number]): TemplateResult {
  return html`<tr>
    <td><bdi>${showText(unicode)}</bdi></td>
    <td>${ascii === null ? html`<span class="faulty">${urlText().refusedLabel}</span>` : html`<code>${ascii}</code>`}</td>
    <td><code class=${inPath === unicode ? "" : "escape"}>${inPath}</code></td>
  </tr>`;
}

/** An all-ASCII host has only one form, and needs no table. */
export function hostCard({ host }: Parsed): TemplateResult | typeof nothing {
  if (!host?.labels.some(({ typed, unicode, ascii }) => unicode !== ascii || typed.toLowerCase() !== ascii))
    return nothing;
  const text = urlText();
  return html`<div class="card panel"><h3>${text.host}</h3>
    <table class="plain-table" data-host>
      <thead><tr><th>${text.unicode}</th><th>${text.ascii}</th><th>${text.inPath}</th></tr></thead>
      <tbody translate="no">${host.labels.map(labelRow)}</tbody>
    </table>
  </div>`;
}
