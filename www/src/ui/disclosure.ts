import { html, nothing, type TemplateResult } from "lit-html";
import type { Phrase } from "../messages/catalogue";
import { redraw } from "../redraw";
import { unhurried } from "../unhurried";

const opened = new Set<string>();

/** A `<details>` whose content is built only while it is open. */
export function disclosure(key: string, summary: Phrase, content: () => unknown): TemplateResult {
  const isOpen = opened.has(key);
  const noteToggle = (event: Event): void => {
    opened[(event.target as HTMLDetailsElement).open ? "add" : "delete"](key);
    redraw();
  };
  return html`<details data-disclosure=${key} .open=${isOpen} @toggle=${noteToggle}>
    <summary>${summary}</summary>
    ${isOpen ? unhurried(content) : nothing}
  </details>`;
}
