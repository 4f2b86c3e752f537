// The URL view: the outline, editable.

import { stepText } from "../../comparison/step-words";
import { beforeAndAfter } from "../../marks/excerpt";
import { isOneUrl } from "../../outline/rows";
import "./url.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { ShownUrl } from "../../engine/tasks";
import { Findings } from "../../findings/model";
import { Inspection } from "../../inspector/inspection";
import { inspector } from "../../inspector/inspector";
import { copyMenu } from "../../outline/copy-menu";
import { OutlineModel } from "../../outline/model";
import { obstacleCard } from "../../outline/obstacle";
import { outlineSummary, outlineView } from "../../outline/view";
import { disclosure } from "../../ui/disclosure";
import { commonText } from "../../ui/words";
import type { Feature, Host, Screen } from "../feature";
import { browserCard, hostCard, urlLine } from "./browser";
import { Editing } from "./editing";
import { editorOf } from "./fields";
import { urlText } from "./words";

/** Read on the click, which may just have ended an edit. */
const wholeText = ({ input }: Host, parsed: ShownUrl | undefined): string =>
  input.text.slice(parsed?.trimmed.start, parsed?.trimmed.end);

function copyButtons(host: Host, outline: OutlineModel, parsed: ShownUrl | undefined): TemplateResult {
  const text = urlText();
  const label = isOneUrl(outline.outline) ? text.copyUrl : text.copyAll;
  const main = { key: "url", label, isFirst: true, text: () => wholeText(host, parsed) };
  return copyMenu(host, outline, host.fold("copy"), main, parsed?.assumedHref ?? parsed?.href);
}

function normalCard(host: Host): unknown {
  const text = urlText();
  if (!host.input.text.isWellFormed()) return html`<p class="hint">${text.cannotNormalize}</p>`;
  const normalized = host.engine.compute("normalForm", host.input.text);
  if (!normalized) return host.waiting();
  if (normalized.steps.length === 0) return html`<p class="hint">${text.alreadyNormal}</p>`;
  const use = (): void => host.rewrite({ text: normalized.text, notice: () => commonText().changed });
  return html`<div class="card panel">
    ${urlLine(normalized.text, "normal", html`<button type="button" class="quiet" @click=${use}>${text.useNormal}</button>${host.actions.copyButton({ key: "normal", subject: text.normalize, text: () => normalized.text })}`)}
    <ol class="normal-steps">${normalized.steps.map(([kind, change]) => html`<li data-normal-step=${kind}><span>${stepText()[kind]}</span> ${beforeAndAfter(change)}</li>`)}</ol>
  </div>`;
}

/** What the view keeps between two drawings. */
interface Kept {
  editing: Editing;
  outline: OutlineModel;
  finder: Findings;
  inspection: Inspection;
}

function screen(host: Host, { editing, outline, finder, inspection }: Kept): Screen {
  const text = urlText();
  const { engine, input, readOptions: options } = host;
  const { draft, typing } = editing;
  const isReady = outline.update({
    text: input.text,
    serial: input.serial,
    options,
    isEditable: true,
    draft,
    keptRow: typing?.row,
  });
  const findings = finder.update({ text: input.text, as: "encoded", options, isTyping: input.isTyping });
  // An edited text keeps its last rows meanwhile, or the click that ended the edit would find its button gone.
  if (!outline.hasRows) return { body: host.waiting() };
  // A command or a header is nothing that a browser opens.
  const parsed = isOneUrl(outline.outline) ? engine.compute("showUrl", input.text) : undefined;
  const stepped = outline.selectedSource && inspection.update(outline.selectedSource);
  if (outline.outline.entries.length === 0 && outline.outline.kind === "text")
    return { body: html`<p class="hint">${text.empty}</p>` };
  const isTrimmed = parsed && parsed.trimmed.end - parsed.trimmed.start < host.input.text.length;
  const reading =
    parsed && parsed.reading !== "absolute" ? text.readAs(parsed.reading) : outlineSummary(outline);
  const readAs = (charset: string): void => host.chooseCharset(outline.legacyLocators, charset);
  const setup = {
    actions: host.actions,
    buttons: copyButtons(host, outline, parsed),
    chooseCharset: host.chooseCharset,
    editor: editorOf(host, editing, outline),
  };
  return {
    status: html`<span data-read-as=${parsed?.reading ?? outline.outline.kind}>${reading}${isTrimmed ? ` · ${text.trimmed}` : nothing}</span>`,
    firstCopy: { key: "url", text: () => wholeText(host, parsed) },
    announcement: `${reading} ${findings?.count ? text.findings(findings.count) : ""}`,
    body: html`<div class="editing" aria-busy=${!isReady}>${outlineView(outline, setup)}</div>
      ${obstacleCard(host, outline.outline.obstacle)}
      ${findings ? findings.draw({ ...host.findingCommands, ...(outline.legacyLocators.length > 0 && { readAs, isGuessShown: true }) }) : host.waiting()}
      ${host.secondary(() => stepped && inspector(stepped))}
      ${host.secondary(() => parsed && [browserCard(host, parsed), hostCard(parsed)])}
      ${parsed && disclosure(host.fold("normalize"), text.normalize, () => normalCard(host))}`,
  };
}

export const feature: Feature = (host) => {
  const kept = {
    editing: new Editing(host),
    outline: new OutlineModel(host.engine),
    finder: new Findings(host.engine),
    inspection: new Inspection("part", host.engine),
  };
  return () => screen(host, kept);
};
