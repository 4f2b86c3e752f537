// Editing one part of the URL.

import type { EditError, PartAddress } from "../../../../generated/types";
import type { FullBindings } from "../../../library/bindings";
import { rewriteText } from "../../editing";
import { fullModule } from "../../engine/modules";
import { urlText } from "../../messages/url";
import { redraw } from "../../redraw";
import { refuse, state, update } from "../../state";

type Action = Parameters<FullBindings["editUrl"]>[2];

/**
 * The field being typed in. Every keystroke edits the URL as it was when the field got the focus,
 * because a half-typed value can change which parts there are.
 */
interface Typing {
  id: string;
  original: string;
  /** The text that the last keystroke made. */
  latest: string;
  error: EditError | undefined;
}

let typing: Typing | undefined;

export function fieldId(address: PartAddress[]): string {
  return `part-${address.map(({ kind, index }) => `${kind}${index}`).join("-")}`;
}

export function currentTyping(): Readonly<Typing> | undefined {
  if (typing?.latest !== state.text) typing = undefined;
  return typing;
}

function edited(
  text: string,
  address: PartAddress[],
  action: Action,
  value: string,
): { text: string } | { error: EditError } {
  const outcome = fullModule.value?.bindings.editUrl(text, address, action, value);
  if (!outcome || "refusal" in outcome) return { error: outcome?.refusal ?? "no-such-part" };
  const { start, end, replacement } = outcome.splice;
  return { text: text.slice(0, start) + replacement + text.slice(end) };
}

export function typeInto(address: PartAddress[], value: string): void {
  const id = fieldId(address);
  if (!typing || currentTyping()?.id !== id)
    typing = { id, original: state.text, latest: state.text, error: undefined };
  const outcome = edited(typing.original, address, "set", value);
  typing.error = "error" in outcome ? outcome.error : undefined;
  if ("text" in outcome && outcome.text !== state.text) {
    const { undo } = state;
    rewriteText({ text: outcome.text }, () => urlText().edited);
    // One undo takes back the whole stay in the field.
    if (undo.at(-1)?.text === typing.original) update({ undo });
    typing.latest = state.text;
  }
  redraw();
}

export function stopTyping(): void {
  const error = typing?.error;
  typing = undefined;
  if (error) refuse(() => urlText().editErrors[error]);
  redraw();
}

/** Returns whether the edit could be made. */
export function editPart(address: PartAddress[], action: Action): boolean {
  const outcome = edited(state.text, address, action, "");
  if ("error" in outcome) refuse(() => urlText().editErrors[outcome.error]);
  else rewriteText(outcome, () => urlText().edited);
  return "text" in outcome;
}
