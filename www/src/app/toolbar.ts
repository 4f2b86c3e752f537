// The lines under the input: the view's row of choices, examples, the text's size, and what applies to the whole input.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Screen } from "../features/feature";
import { IS_SINGLE_FILE } from "../ui/site";
import { commonText } from "../ui/words";
import type { App } from "./app";
import { type Example, VIEWS } from "./views";
import { appText } from "./words";

function examples({ store: { state }, editor }: App): TemplateResult {
  const button = ({ text, other = "", label = text }: Example): TemplateResult =>
    html`<button type="button" translate="no" @click=${() => editor.rewrite({ text, other, isNew: true })}>${label}</button>`;
  return html`<div class="examples" role="group" aria-label=${commonText().try}>
    <span class="aside">${commonText().try}</span>${guard([state.view], () => VIEWS[state.view].examples.map(button))}
  </div>`;
}

function fileButton(app: App): TemplateResult {
  const open = ({ target }: { target: HTMLInputElement }): void => {
    const file = target.files?.[0];
    if (file) app.openFile(file);
    // So that choosing the same file again is a change.
    target.value = "";
  };
  return html`<button type="button" @click=${() => document.getElementById("file")?.click()}>${appText().openFile}</button>
    <input id="file" type="file" hidden @change=${open}>`;
}

/** It names the options in force, since the panel may be closed. */
function optionsButton({ store }: App, hasPanel: boolean): TemplateResult {
  const { view, options, areOptionsOpen } = store.state;
  const flagCount = VIEWS[view].options.filter((name) => options[name] === true).length;
  const active = [options.charset !== "UTF-8" && options.charset, flagCount].filter(Boolean).join(" + ");
  return html`<button
    type="button"
    aria-expanded=${areOptionsOpen}
    aria-controls=${hasPanel ? "options" : nothing}
    @click=${() => store.update({ areOptionsOpen: !areOptionsOpen })}
  >${appText().options}${active ? html` <span class="badge">${active}</span>` : nothing}</button>`;
}

export function toolbar(app: App, { row, status, charset }: Screen, showsExamples: boolean): TemplateResult {
  const { view, areOptionsOpen } = app.store.state;
  const { options, hasRow } = VIEWS[view];
  const panel = options.length > 0 && areOptionsOpen ? app.controls.request()?.optionsPanel(app) : undefined;
  const share = async (): Promise<void> => (await app.controls.load()).share(app, charset);
  const about = html`${showsExamples ? examples(app) : nothing}<span class="aside counts">${status}</span>`;
  // The row loads after the first result. Its place is kept for it, so that nothing moves.
  return html`<div class="toolbar">
      ${hasRow ? html`<div class="choice-row">${row}</div>` : about}
      <div class="actions">
        ${options.length > 0 ? optionsButton(app, panel !== undefined) : nothing} ${fileButton(app)}
        ${IS_SINGLE_FILE ? nothing : html`<button type="button" id="share" @click=${() => app.actions.perform("share", share, "copyFailed")}>${appText().share}</button>`}
      </div>
      ${hasRow && (showsExamples || status) ? html`<div class="toolbar about">${about}</div>` : nothing}
    </div>
    ${panel}`;
}
