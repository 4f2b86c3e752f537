// Editing one part of the URL.

import { spliced } from "../../engine/text";
import type { EditError, Entry, Locator, Splice } from "../../engine/types";
import { lastPart, locatorId, sibling } from "../../outline/rows";
import type { Host } from "../feature";
import { urlText } from "./words";

/**
 * The field being typed in. Every keystroke edits the URL as it was when the field got the focus,
 * because a half-typed value can change which parts there are.
 */
interface Typing {
  id: string;
  row: string;
  original: string;
  /** The text that the last keystroke made. */
  latest: string;
  /** Whether `original` lacks the part. */
  isNew: boolean;
  charset: string | undefined;
  error?: EditError;
}

export class Editing {
  #typing: Typing | undefined;
  #draft: { locator: Locator; original: string } | undefined;

  constructor(private readonly host: Host) {}

  /** An undo, or an edit in the box, ends it. */
  get typing(): Readonly<Typing> | undefined {
    return this.#typing?.latest === this.host.input.text ? this.#typing : undefined;
  }

  /** The part that is being added, for as long as the text lacks it. */
  get draft(): Locator | undefined {
    return this.#draft?.original === this.host.input.text ? this.#draft.locator : undefined;
  }

  startDraft(locator: Locator | undefined): void {
    this.#draft = locator && { locator, original: this.host.input.text };
    this.host.redraw();
  }

  /** `locator` is that of the entry, or of its name. */
  type(entry: Entry, locator: Locator, value: string): void {
    const { host, draft } = this;
    const [id, row, { text }] = [locatorId(locator), locatorId(entry.locator as Locator), host.input];
    if (!this.#typing || this.typing?.id !== id) {
      this.#typing = {
        id,
        row,
        original: text,
        latest: text,
        isNew: draft !== undefined && locatorId(draft) === row,
        charset: entry.charset?.name,
      };
      // A guess could change with the words, and the part would then be read in another charset than it is written in.
      const owner = lastPart(locator)?.kind === "segment" ? sibling(locator, "path", 0) : entry.locator;
      if (owner && entry.charset?.isGuess) host.chooseCharset([owner], entry.charset.name, this.#typing);
    }
    const typing = this.#typing;
    const { original, isNew } = typing;
    const outcome = isNew && value === "" ? undefined : this.#edit(original, locator, value);
    typing.error = typeof outcome === "string" ? outcome : undefined;
    // A refused value takes back the keystrokes that led to it: `70000` leaves no `7000` behind.
    // A character that the charset lacks is refused alone, and the words before it stay.
    if (typeof outcome === "object") typing.latest = spliced(original, outcome);
    else if (outcome !== "unmappable") typing.latest = original;
    if (typing.latest !== text) host.rewrite({ text: typing.latest, run: typing });
    host.redraw();
  }

  readonly stop = ({ target, relatedTarget }: FocusEvent): void => {
    const { error, charset } = this.typing ?? {};
    const draftRow = (target as Element).closest(`[data-entry="${this.draft && locatorId(this.draft)}"]`);
    this.#typing = undefined;
    if (draftRow && !draftRow.contains(relatedTarget as Node | null)) this.#draft = undefined;
    if (error) this.host.refuse(() => urlText().editErrors(charset)[error]);
    this.host.redraw();
  };

  /** A part that is still a draft is only taken off the table. */
  remove(locator: Locator): void {
    const { host, draft } = this;
    const { text, choices } = host.input;
    const outcome = this.#edit(text, locator, undefined);
    if (draft && locatorId(draft) === locatorId(locator)) this.startDraft(undefined);
    else if (typeof outcome === "string") host.refuse(() => urlText().editErrors()[outcome]);
    else {
      // Charsets are chosen by position, which has changed for the parts that follow.
      host.rewrite({ text: spliced(text, outcome), choices: { ...choices, charsets: [] } });
    }
  }

  /** With no value, the entry is removed. */
  #edit(text: string, locator: Locator, value: string | undefined): Splice | EditError {
    return (
      this.host.engine.full.value?.editEntry(text, locator, value, this.host.readOptions) ?? "no-such-part"
    );
  }
}
