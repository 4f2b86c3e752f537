// The small controls that several views have.

import { html, type TemplateResult } from "lit-html";

export function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${isOn} @change=${() => set(!isOn)}> ${label}</label>`;
}

/** Without `go` there is nowhere to go. It is then not `disabled`, which would drop the focus on reaching an end. */
export function stepButton(label: string, go: (() => void) | false): TemplateResult {
  return html`<button type="button" data-repeats aria-disabled=${!go} @click=${go || undefined}>${label}</button>`;
}

/** For a toolbar, whose buttons are one stop of Tab. The arrow keys move among them. */
export function moveInToolbar(event: KeyboardEvent): void {
  const toolbar = event.currentTarget as Element;
  const buttons = [...toolbar.querySelectorAll<HTMLElement>("button:not(.menu-list button)")];
  const at = buttons.indexOf(event.target as HTMLElement);
  const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (at < 0 || target === undefined || event.altKey) return;
  event.preventDefault();
  buttons[target]?.focus();
}
