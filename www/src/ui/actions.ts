import { html, nothing, type TemplateResult } from "lit-html";
import { announce } from "../announcer";
import { copyText } from "../clipboard";
import { shellText } from "../messages/shell";
import { redraw } from "../redraw";
import { refuse } from "../state";

const CONFIRMATION_MS = 1500;
const busy = new Set<string>();
let lastCopied: string | undefined;
let timer: number | undefined;

/** Shows the button as busy while `work` runs, and reports a failure. */
export async function whileBusy(
  key: string,
  work: () => Promise<void>,
  failure: () => string,
): Promise<void> {
  if (busy.has(key)) return;
  busy.add(key);
  redraw();
  try {
    await work();
  } catch {
    refuse(failure);
  }
  busy.delete(key);
  redraw();
}

export function isBusy(key: string): boolean {
  return busy.has(key);
}

export interface CopySetup {
  key: string;
  text: () => string | Promise<string>;
  label?: string;
  /** What is copied, for those who cannot see the button's place. */
  subject?: string;
  isDisabled?: boolean;
}

export function copyButton({
  key,
  text,
  label = shellText().copy,
  subject,
  isDisabled,
}: CopySetup): TemplateResult {
  const copy = async (): Promise<void> => {
    await copyText(text());
    lastCopied = key;
    announce(`${shellText().copied}: ${subject ?? label}`);
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      lastCopied = undefined;
      redraw();
    }, CONFIRMATION_MS);
  };
  const shown = lastCopied === key ? shellText().copied : label;
  return html`<button
    type="button"
    class="copy"
    data-copy=${key}
    aria-label=${subject ? `${shown}: ${subject}` : nothing}
    aria-busy=${isBusy(key)}
    ?disabled=${isDisabled}
    @click=${() => whileBusy(key, copy, () => shellText().copyFailed)}
  >${shown}</button>`;
}
