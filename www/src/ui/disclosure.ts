import { html, nothing, type TemplateResult } from "lit-html";
import type { Phrase } from "./language";

/** Whether something that the user can open is open. */
export class Fold {
  isOpen = false;

  constructor(
    readonly name: string,
    private readonly onChange: () => void,
  ) {}

  set(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.onChange();
  }

  readonly toggle = (): void => this.set(!this.isOpen);
}

/** A `<details>` whose content is built only while it is open. */
export function disclosure(fold: Fold, summary: Phrase, content: () => unknown): TemplateResult {
  const noteToggle = (event: Event): void => fold.set((event.target as HTMLDetailsElement).open);
  return html`<details data-disclosure=${fold.name} .open=${fold.isOpen} @toggle=${noteToggle}>
    <summary>${summary}</summary>
    ${fold.isOpen ? content() : nothing}
  </details>`;
}
