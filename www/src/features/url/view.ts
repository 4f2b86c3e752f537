// The URL view: the outline, editable.

import { stepText } from "../../comparison/step-words";
import { beforeAndAfter } from "../../marks/excerpt";
import { isOneUrl } from "../../outline/rows";
import "./url.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { inspector } from "../../inspector/inspector";
import { copyMenu } from "../../outline/copy-menu";
import { obstacleCard } from "../../outline/obstacle";
import { outlineSummary, outlineView } from "../../outline/view";
import { disclosure } from "../../ui/disclosure";
import { commonText } from "../../ui/words";
import type { Feature, Host, Screen } from "../feature";
import { browserCard, hostCard, urlLine } from "./browser";
import { editorOf } from "./fields";
import { type ShownUrlView, UrlModel } from "./model";
import { urlText } from "./words";

/** Read on the click, which may just have ended an edit. */
const wholeText = ({ input }: Host, parsed: ShownUrlView["parsed"]): string =>
  input.text.slice(parsed?.trimmed.start, parsed?.trimmed.end);

function copyButtons({ host, outline, forms }: UrlModel, { parsed }: ShownUrlView): TemplateResult {
  const text = urlText();
  const label = isOneUrl(outline.outline) ? text.copyUrl : text.copyAll;
  const main = { key: "url", label, isFirst: true, text: () => wholeText(host, parsed) };
  return copyMenu(host, outline, forms, main, parsed?.assumedHref ?? parsed?.href);
}

function normalCard(host: Host, normalized: ShownUrlView["normalized"]): unknown {
  const text = urlText();
  if (normalized === undefined) return host.waiting();
  if (normalized === null) return html`<p class="hint">${text.cannotNormalize}</p>`;
  if (normalized.steps.length === 0) return html`<p class="hint">${text.alreadyNormal}</p>`;
  const use = (): void => host.rewrite({ text: normalized.text, notice: () => commonText().changed });
  return html`<div class="card panel">
    ${urlLine(normalized.text, "normal", html`<button type="button" class="quiet" @click=${use}>${text.useNormal}</button>${host.actions.copyButton({ key: "normal", subject: text.normalize, text: () => normalized.text })}`)}
    <ol class="normal-steps">${normalized.steps.map(([kind, change]) => html`<li data-normal-step=${kind}><span>${stepText()[kind]}</span> ${beforeAndAfter(change)}</li>`)}</ol>
  </div>`;
}

function screen(model: UrlModel, shown: ShownUrlView): Screen {
  const text = urlText();
  const { host, outline, editing } = model;
  const { isReady, parsed, findings, stepped, normalized } = shown;
  if (outline.outline.entries.length === 0 && outline.outline.kind === "text")
    return { body: html`<p class="hint">${text.empty}</p>` };
  const isTrimmed = parsed && parsed.trimmed.end - parsed.trimmed.start < host.input.text.length;
  const reading =
    parsed && parsed.reading !== "absolute" ? text.readAs(parsed.reading) : outlineSummary(outline);
  const readAs = (charset: string): void => host.chooseCharset(outline.legacyLocators, charset);
  const setup = {
    actions: host.actions,
    buttons: copyButtons(model, shown),
    chooseCharset: host.chooseCharset,
    editor: editorOf(host, editing, outline),
  };
  return {
    status: html`<span data-read-as=${parsed?.reading ?? outline.outline.kind}>${reading}${isTrimmed ? ` · ${text.trimmed}` : nothing}</span>`,
    firstCopy: { key: "url", text: () => wholeText(host, parsed) },
    announcement: `${reading} ${findings?.count ? text.findings(findings.count) : ""}`,
    body: html`<div class="editing" aria-busy=${!isReady}>${outlineView(outline, setup)}</div>
      ${obstacleCard(shown.obstacle, host.showPlace)}
      ${findings ? findings.draw({ ...host.findingCommands, ...(outline.legacyLocators.length > 0 && { readAs, isGuessShown: true }) }) : host.waiting()}
      ${host.secondary(() => stepped && inspector(stepped))}
      ${host.secondary(() => parsed && [browserCard(host, parsed), hostCard(parsed)])}
      ${parsed && disclosure(model.normalForm, text.normalize, () => normalCard(host, normalized))}`,
  };
}

export const feature: Feature = (host) => {
  const model = new UrlModel(host);
  return () => {
    const shown = model.update();
    return shown ? screen(model, shown) : { body: host.waiting() };
  };
};
