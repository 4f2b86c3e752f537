// Notices stand in the page beside the box, so they cover nothing.

import { html, type TemplateResult } from "lit-html";
import { onceDrawn } from "../ui/once-drawn";
import type { Editor } from "./editor";
import type { Notice, Store } from "./state";
import { appText } from "./words";

const NEW_VERSION: Notice = { message: () => appText().newVersion };

function notice(shown: Notice, dismiss: () => void): TemplateResult {
  const { message, actions = [], isError } = shown;
  return html`<div class="notice ${isError ? "error" : ""}" ${onceDrawn(shown, (element) => isError && element.scrollIntoView({ block: "nearest" }))}>
    <p>${message()}</p>
    ${actions.map(({ label, run }) => html`<button type="button" @click=${run}>${label()}</button>`)}
    <button type="button" class="quiet" aria-label=${appText().dismiss} @click=${dismiss}>×</button>
  </div>`;
}

export function notices(store: Store): TemplateResult {
  const { notices, hasNewVersion } = store.state;
  const without = (gone: Notice): void =>
    store.update({ notices: notices.filter((other) => other !== gone) });
  return html`<div class="notices" role="status">
    ${notices.map((one) => notice(one, () => without(one)))}
    ${hasNewVersion ? notice(NEW_VERSION, () => store.update({ hasNewVersion: false })) : ""}
  </div>`;
}

export function historyButtons(editor: Editor): TemplateResult {
  const text = appText();
  const { canUndo, canRedo } = editor.history;
  // Not `disabled`, which would drop the focus on reaching an end.
  return html`<div class="actions history">
    <button type="button" id="undo" class="quiet" data-repeats aria-disabled=${!canUndo} @click=${() => editor.undo()}>${text.undo}</button>
    <button type="button" class="quiet" data-repeats aria-disabled=${!canRedo} @click=${() => editor.redo()}>${text.redo}</button>
  </div>`;
}
