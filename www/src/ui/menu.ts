// A button that opens a list of buttons. Escape, a click on one of them, or a click elsewhere closes it.

import "./menu.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Fold } from "./disclosure";

export interface MenuSetup {
  label: unknown;
  /** For a label that is no words. */
  name?: string;
  /** The label is that of a choice which is in force. */
  isCurrent?: boolean;
  /** Called only while the menu is open. */
  items(): unknown;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function menu(fold: Fold, { label, name, isCurrent = false, items }: MenuSetup): TemplateResult {
  const buttonsOf = ({ currentTarget }: Event): HTMLElement[] => [
    ...(currentTarget as HTMLElement).querySelectorAll("button"),
  ];
  const close = (event: Event): void => {
    buttonsOf(event)[0]?.focus();
    fold.set(false);
  };
  const onKey = (event: KeyboardEvent): void => {
    const [buttons, step] = [buttonsOf(event), STEPS[event.key]];
    if (event.key === "Escape") close(event);
    if (!step || !fold.isOpen) return;
    event.preventDefault();
    event.stopPropagation();
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
  };
  const onClick = (event: Event): unknown =>
    (event.target as Element).closest(".menu-list button, .menu-back") && close(event);
  const onLeave = ({ currentTarget, relatedTarget }: FocusEvent): unknown =>
    (currentTarget as Node).contains(relatedTarget as Node) || fold.set(false);
  // Safari gives no focus to a button that is clicked. With a tabindex, the frame takes it and can lose it.
  return html`<div class="menu" tabindex="-1" @keydown=${onKey} @click=${onClick} @focusout=${onLeave}>
    <button type="button" data-menu=${fold.name} aria-label=${name ?? nothing} aria-current=${isCurrent} aria-expanded=${fold.isOpen} @click=${fold.toggle}>${label}</button>
    ${fold.isOpen ? html`<div class="menu-back"></div><div class="menu-list"><div>${items()}</div></div>` : nothing}
  </div>`;
}
