// The line under the input: examples, counts, and what applies to the whole input.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { copyText } from "../clipboard";
import { openFile, rewriteText } from "../editing";
import { EXAMPLES, type Example } from "../examples";
import { LINK_LIMIT } from "../limits";
import { shareFragment } from "../link";
import { shellText } from "../messages/shell";
import { refuse, state, update } from "../state";
import { whileBusy } from "./buttons";
import { activeOptions, optionsPanel } from "./options";

function exampleButton({ label, text, other = "" }: Example): TemplateResult {
  const load = (): void => {
    const isOwnText =
      state.text !== "" &&
      !state.isSample &&
      !Object.values(EXAMPLES)
        .flat()
        .some((one) => one.text === state.text);
    rewriteText({ text, other }, isOwnText ? () => shellText().exampleLoaded : undefined);
  };
  return html`<button type="button" translate="no" @click=${load}>${label ?? text}</button>`;
}

async function copyLink(): Promise<void> {
  const text = state.text + (state.view === "compare" ? ` ${state.other}` : "");
  const link = text.length > LINK_LIMIT ? text : location.href.replace(/#.*/s, "") + shareFragment(state);
  if (link.length > LINK_LIMIT) return refuse(() => shellText().linkTooLong);
  if (!text.isWellFormed()) return refuse(() => shellText().linkLoneSurrogate);
  await copyText(link);
  update({ notices: [{ message: () => shellText().linkCopied }] });
}

function fileButton(): TemplateResult {
  const open = ({ target }: { target: HTMLInputElement }): void => {
    const file = target.files?.[0];
    if (file) openFile("text", file);
    // So that choosing the same file again is a change.
    target.value = "";
  };
  return html`<button type="button" @click=${() => document.getElementById("file")?.click()}>${shellText().openFile}</button>
    <input id="file" type="file" hidden @change=${open}>`;
}

function optionsButton(): TemplateResult {
  const active = activeOptions();
  return html`<button
    type="button"
    aria-expanded=${state.optionsOpen}
    aria-controls=${state.optionsOpen ? "options" : nothing}
    @click=${() => update({ optionsOpen: !state.optionsOpen })}
  >${shellText().options}${active ? html` <span class="badge">${active}</span>` : nothing}</button>`;
}

export function toolbar(counts?: string): TemplateResult {
  const text = shellText();
  const examples = EXAMPLES[state.view];
  const hasOptions = state.view === "encode" || state.view === "decode";
  return html`<div class="toolbar">
      <div class="examples" role="group" aria-label=${text.try}>
        <span class="aside">${text.try}</span>${guard([examples], () => examples.map(exampleButton))}
      </div>
      <span class="aside counts">${counts}</span>
      <div class="actions">
        ${hasOptions ? optionsButton() : nothing} ${fileButton()}
        <button type="button" @click=${() => whileBusy("link", copyLink, () => shellText().copyFailed)}>${text.copyLink}</button>
      </div>
    </div>
    ${hasOptions && state.optionsOpen ? optionsPanel() : nothing}`;
}
