// Editing one part of the URL.

import type { EditError, EditRequest, PartAddress } from "../../engine/types";
import type { Host } from "../feature";
import { urlText } from "./words";

/**
 * The field being typed in. Every keystroke edits the URL as it was when the field got the focus,
 * because a half-typed value can change which parts there are.
 */
interface Typing {
  id: string;
  original: string;
  /** The text that the last keystroke made. */
  latest: string;
  error?: EditError;
}

export function fieldId(address: PartAddress[]): string {
  return `part-${address.map(({ kind, index }) => `${kind}${index}`).join("-")}`;
}

export class Editing {
  #typing: Typing | undefined;

  constructor(private readonly host: Host) {}

  /** An undo, or an edit in the box, ends it. */
  get typing(): Readonly<Typing> | undefined {
    return this.#typing?.latest === this.host.input.text ? this.#typing : undefined;
  }

  type(address: PartAddress[], value: string): void {
    const [id, { text }] = [fieldId(address), this.host.input];
    if (!this.#typing || this.typing?.id !== id) this.#typing = { id, original: text, latest: text };
    const typing = this.#typing;
    const outcome = this.#edited(typing.original, { address, action: "set", value });
    typing.error = "error" in outcome ? outcome.error : undefined;
    // A refused value takes back the keystrokes that led to it: `70000` leaves no `7000` behind.
    typing.latest = "text" in outcome ? outcome.text : typing.original;
    if (typing.latest !== text) this.host.rewrite({ text: typing.latest, run: typing });
    this.host.redraw();
  }

  readonly stop = (): void => {
    const error = this.typing?.error;
    this.#typing = undefined;
    if (error) this.host.refuse(() => urlText().editErrors[error]);
    this.host.redraw();
  };

  /** Returns whether the edit could be made. */
  apply(address: PartAddress[], action: EditRequest["action"]): boolean {
    const outcome = this.#edited(this.host.input.text, { address, action, value: "" });
    if ("error" in outcome) this.host.refuse(() => urlText().editErrors[outcome.error]);
    else this.host.rewrite(outcome);
    return "text" in outcome;
  }

  #edited(text: string, edit: EditRequest): { text: string } | { error: EditError } {
    return this.host.engine.full.value?.editUrl(text, edit) ?? { error: "no-such-part" };
  }
}
