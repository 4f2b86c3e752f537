// The URL view.

import { html, nothing, type TemplateResult } from "lit-html";
import type { UrlLevel, UrlPartKind } from "../../../../generated/types";
import { announce } from "../../announcer";
import { copyButton } from "../../components/buttons";
import { disclosure } from "../../components/disclosure";
import { findingList, findingsOf } from "../../components/findings";
import { normalSteps } from "../../components/normal-steps";
import { pager } from "../../components/pager";
import { waiting } from "../../components/status";
import { toolbar } from "../../components/toolbar";
import { rewriteText } from "../../editing";
import { compute, run } from "../../engine/runner";
import { shellText } from "../../messages/shell";
import { urlText } from "../../messages/url";
import { redraw } from "../../redraw";
import { state } from "../../state";
import { browserCard, hostCard, urlLine } from "./browser";
import { currentTyping } from "./edits";
import { addButton, levelRows, PAGE_SIZE } from "./level";
import { moveBetweenRows, noteFocus, prepareRows } from "./row-focus";

let page = 0;
let drawnLevel: UrlLevel | undefined;

function goToPage(number: number): void {
  page = number;
  redraw();
}

/** The rows that a level gives, without what is nested in its last level of rows. */
function rowsOf({ parts }: UrlLevel, depth: number): string {
  const rows = parts.map(
    ({ kind, nested }) =>
      (kind === "value" ? "" : kind) + (nested && depth > 0 ? `(${rowsOf(nested, depth - 1)})` : ""),
  );
  return rows.join("");
}

/** The field being typed in must stay, even when its half-typed value makes the URL read differently. */
function steadyLevel(level: UrlLevel): UrlLevel {
  const depth = (currentTyping()?.id.split("-").length ?? 0) - 2;
  const wouldShift = drawnLevel && depth >= 0 && rowsOf(level, depth) !== rowsOf(drawnLevel, depth);
  if (!drawnLevel || !wouldShift) drawnLevel = level;
  return drawnLevel;
}

function partsCard(level: UrlLevel): TemplateResult {
  const text = urlText();
  const isRoving = prepareRows(level);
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
      @focusin=${noteFocus}
      @keydown=${moveBetweenRows}
    >
      <div class="part head" aria-hidden="true"><span>${text.part}</span><span>${text.decoded}</span><span class="raw">${text.raw}</span></div>
      ${levelRows(level, [])}
      <div class="actions adding">
        ${level.reading === "text" ? nothing : addButton(level, [], "pair", showAdded)}
        ${hasPath ? addButton(level, [], "segment", showAdded) : nothing}
        ${has("host") && !has("port") ? addButton(level, [], "port") : nothing}
        ${hasPath && !has("fragment") ? addButton(level, [], "fragment") : nothing}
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

function readingLine({ reading, pairCount }: UrlLevel, findingCount: number): TemplateResult {
  const text = urlText();
  const showFindings = (): void => document.getElementById("findings")?.focus();
  return html`<div class="reading-line">
    <p data-read-as=${reading}>
      <strong>${text.readAs(reading)}</strong> ${state.text === state.text.trim() ? nothing : text.trimmed}
      ${findingCount > 0 ? html`<button type="button" class="link" @click=${showFindings}>${text.findings(findingCount)}</button>` : nothing}
    </p>
    <div class="actions">
      ${copyButton({ key: "url", label: text.copyUrl, text: () => state.text.trim() })}
      ${pairCount > 0 ? copyButton({ key: "json", label: text.copyJson, text: () => run("queryJson", state.text) }) : nothing}
    </div>
  </div>`;
}

function normalCard(): unknown {
  const text = urlText();
  const normalized = compute("normalize", state.text);
  if (normalized === undefined) return waiting();
  if (normalized === null) return html`<p class="hint">${text.cannotNormalize}</p>`;
  if (normalized.steps.length === 0) return html`<p class="hint">${text.alreadyNormal}</p>`;
  const use = (): void => rewriteText({ text: normalized.text }, () => shellText().fixed);
  return html`<div class="card panel">
    ${urlLine(normalized.text, "normal", text.normalize, html`<button type="button" class="quiet" @click=${use}>${text.useNormal}</button>`)}
    <ol class="normal-steps">${normalSteps(normalized.steps)}</ol>
  </div>`;
}

function content(): unknown {
  const text = urlText();
  if (state.text.trim() === "" && !currentTyping()) return html`<p class="hint">${text.empty}</p>`;
  const parsed = compute("parseUrl", state.text, page * PAGE_SIZE, PAGE_SIZE);
  const findings = findingsOf("encoded", "UTF-8");
  if (!parsed) return waiting();
  if (page > 0 && page * PAGE_SIZE >= Math.max(parsed.pairCount, parsed.segmentCount)) goToPage(0);
  const findingCount = findings?.filter(({ explainedBy }) => !explainedBy).length ?? 0;
  if (!state.isSample)
    announce(`${text.readAs(parsed.reading)} ${findingCount > 0 ? text.findings(findingCount) : ""}`);
  return html`${readingLine(parsed, findingCount)} ${partsCard(steadyLevel(parsed))} ${findingList(findings)}
    ${browserCard(parsed)} ${hostCard(parsed)} ${disclosure("normalize", text.normalize, normalCard)}`;
}

export function view(): TemplateResult {
  return html`${toolbar()}${content()}`;
}
