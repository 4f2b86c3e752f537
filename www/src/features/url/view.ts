// The URL view.

import "./url.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { UrlLevel, UrlPartKind } from "../../engine/types";
import { normalSteps } from "../../findings/normal-steps";
import { disclosure } from "../../ui/disclosure";
import { pager } from "../../ui/pager";
import { commonText } from "../../ui/words";
import type { Feature, Host } from "../feature";
import { browserCard, hostCard, urlLine } from "./browser";
import { addButton, levelRows } from "./level";
import { PAGE_SIZE, type ShownUrlView, UrlModel } from "./model";
import { moveBetweenRows } from "./row-focus";
import { urlText } from "./words";

function partsCard(model: UrlModel, level: UrlLevel): TemplateResult {
  const text = urlText();
  const { page, goToPage } = model;
  const { isRoving } = model.focus;
  const total = Math.max(level.pairCount, level.segmentCount);
  const showAdded = (index: number): void => goToPage(Math.floor(index / PAGE_SIZE));
  const hasPath = level.reading !== "query" && level.reading !== "text";
  const has = (wanted: UrlPartKind): boolean => level.parts.some(({ kind }) => kind === wanted);
  return html`<div
      id="parts"
      class="card parts"
      role="group"
      tabindex=${isRoving ? 0 : -1}
      aria-label="${text.decoded} ${text.arrowKeys}"
      @focusin=${model.focus.note}
      @keydown=${moveBetweenRows}
    >
      <div class="part head" aria-hidden="true"><span>${text.part}</span><span>${text.decoded}</span><span class="raw">${text.raw}</span></div>
      ${levelRows(model, level, [])}
      <div class="actions adding">
        ${level.reading === "text" ? nothing : addButton(model, level, [], "pair", showAdded)}
        ${hasPath ? addButton(model, level, [], "segment", showAdded) : nothing}
        ${has("host") && !has("port") ? addButton(model, level, [], "port") : nothing}
        ${hasPath && !has("fragment") ? addButton(model, level, [], "fragment") : nothing}
        ${isRoving ? html`<span class="aside">${text.arrowKeys}</span>` : nothing}
      </div>
    </div>
    ${
      total > PAGE_SIZE
        ? pager({
            description: text.listed(page * PAGE_SIZE + 1, Math.min(total, (page + 1) * PAGE_SIZE), total),
            page,
            pageCount: Math.ceil(total / PAGE_SIZE),
            go: goToPage,
          })
        : nothing
    }`;
}

function readingLine(
  { input, actions, engine }: Host,
  { reading, pairCount, trimmed }: ShownUrlView["parsed"],
  findingCount: number,
): TemplateResult {
  const text = urlText();
  const showFindings = (): void => document.getElementById("findings")?.focus();
  return html`<div class="reading-line">
    <p data-read-as=${reading}>
      <strong>${text.readAs(reading)}</strong> ${trimmed.end - trimmed.start === input.text.length ? nothing : text.trimmed}
      ${findingCount > 0 ? html`<button type="button" class="link" @click=${showFindings}>${text.findings(findingCount)}</button>` : nothing}
    </p>
    <div class="actions">
      ${actions.copyButton({ key: "url", label: text.copyUrl, text: () => input.text.slice(trimmed.start, trimmed.end) })}
      ${pairCount > 0 ? actions.copyButton({ key: "json", label: text.copyJson, text: () => engine.run("queryJson", input.text) }) : nothing}
    </div>
  </div>`;
}

function normalCard(host: Host, normalized: ShownUrlView["normalized"]): unknown {
  const text = urlText();
  if (normalized === undefined) return host.waiting();
  if (normalized === null) return html`<p class="hint">${text.cannotNormalize}</p>`;
  if (normalized.steps.length === 0) return html`<p class="hint">${text.alreadyNormal}</p>`;
  const use = (): void => host.rewrite({ text: normalized.text, notice: () => commonText().changed });
  return html`<div class="card panel">
    ${urlLine(host.actions, normalized.text, "normal", text.normalize, html`<button type="button" class="quiet" @click=${use}>${text.useNormal}</button>`)}
    <ol class="normal-steps">${normalSteps(normalized.steps)}</ol>
  </div>`;
}

export const feature: Feature = (host) => {
  const model = new UrlModel(host);
  return () => {
    const text = urlText();
    const shown = model.update();
    if (!shown) return { body: host.waiting() };
    const { parsed, level, findings, normalized } = shown;
    if (parsed.parts.length === 0 && !model.editing.typing)
      return { body: html`<p class="hint">${text.empty}</p>` };
    const findingCount = findings?.findings.filter(({ explainedBy }) => !explainedBy).length ?? 0;
    return {
      announcement: `${text.readAs(parsed.reading)} ${findingCount > 0 ? text.findings(findingCount) : ""}`,
      body: html`${readingLine(host, parsed, findingCount)} ${partsCard(model, level)}
        ${findings ? model.findings.cards.value?.findingCards(findings, host.findingCommands) : host.waiting()}
        ${host.secondary(() => browserCard(host, parsed))} ${hostCard(parsed)}
        ${disclosure(model.normalForm, text.normalize, () => normalCard(host, normalized))}`,
    };
  };
};
