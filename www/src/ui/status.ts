import { html, nothing, type TemplateResult } from "lit-html";
import { anyLoadFailed } from "../lazy";
import { isLarge } from "../limits";
import { shellText } from "../messages/shell";
import { state, update } from "../state";

/** Stands where a result will be. */
export function waiting(): TemplateResult | typeof nothing {
  if (anyLoadFailed()) return nothing;
  const message = isLarge(state.text) || isLarge(state.other) ? shellText().working : shellText().loading;
  return html`<label class="hint waiting"><progress></progress>${message}</label>`;
}

export function failure(message: string, retry: () => void): TemplateResult {
  return html`<div class="card finding error" role="alert">
    <p>${message}</p>
    <div class="actions"><button type="button" @click=${retry}>${shellText().retry}</button></div>
  </div>`;
}

/** Notices float at the foot of the window, so that the answer never moves for them. */
export function notices(): TemplateResult {
  const act = (run: () => void): void => {
    run();
    // The button is about to go, and would take the focus with it.
    if (state.notices.length === 0) document.getElementById("input")?.focus({ preventScroll: true });
  };
  return html`<div class="notices" role="status">
    ${state.notices.map((notice) => {
      const { message, action, isError } = notice;
      const dismiss = (): void => update({ notices: state.notices.filter((other) => other !== notice) });
      return html`<div class="notice ${isError ? "error" : ""}">
        <p>${message()}</p>
        ${action ? html`<button type="button" @click=${() => act(action.run)}>${action.label()}</button>` : nothing}
        <button type="button" class="quiet" aria-label=${shellText().dismiss} @click=${() => act(dismiss)}>×</button>
      </div>`;
    })}
  </div>`;
}
