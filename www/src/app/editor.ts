// Every way in which the input changes.

import { syncAddress } from "./address";
import { lightModule } from "./engine/modules";
import { BOX_LIMIT, INPUT_LIMIT, isLarge } from "./limits";
import { shellText } from "./messages/shell";
import { type Field, type Notice, type Options, refuse, type State, state, update, type Work } from "./state";
import { withLineFeeds } from "./text";

const UNDO_DEPTH = 20;

function change(values: Partial<State>): void {
  update(values);
  syncAddress();
}

function withCurrentWork(): Work[] {
  const { view, text, other, options, isSample } = state;
  return [...state.undo.slice(1 - UNDO_DEPTH), { view, text, other, options, isSample }];
}

function undoable(message: Notice["message"]): Notice {
  return { message, action: { label: () => shellText().undo, run: undo } };
}

function undo(): void {
  const earlier = state.undo.slice(0, -1);
  const notices = earlier.length > 0 ? [undoable(() => shellText().undone)] : [];
  change({ ...state.undo.at(-1), undo: earlier, notices, caret: {}, part: 0 });
}

/** The browser's own undo knows only of typing, so Ctrl+Z takes back the page's changes too. */
export function undoByKey(event: KeyboardEvent): void {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
  if (!isUndo || state.undo.length === 0 || state.view === "learn") return;
  event.preventDefault();
  undo();
}

function droppedCrNotices(): Notice[] {
  const message = (): string => shellText().droppedCr;
  if (state.view !== "encode") return [{ message }];
  if (state.options.crlf) return [];
  return [{ message, action: { label: () => shellText().useCrlf, run: () => setOptions({ crlf: true }) } }];
}

export function isWithinLimit(length: number): boolean {
  if (length > INPUT_LIMIT) refuse(() => shellText().tooLong);
  return length <= INPUT_LIMIT;
}

export function setOptions(options: Partial<Options>): void {
  change({ options: { ...state.options, ...options }, notices: [] });
}

/** The user typed or pasted, and `text` is what the box now holds. */
export function enterText(field: Field, text: string, caret: State["caret"]): void {
  if (!isWithinLimit(text.length)) return;
  // The box's own undo knows nothing of a text that was held outside it.
  const replacesHeld = isLarge(state[field]);
  change({
    [field]: withLineFeeds(text),
    isSample: false,
    caret,
    part: 0,
    undo: replacesHeld ? withCurrentWork().slice(-1) : [],
    notices: replacesHeld ? [undoable(() => shellText().heldReplaced)] : [],
  });
}

/** Says what happened to text that came from outside, and opens Decode if it looks encoded. */
export function notePasted(pasted: string): void {
  const codec = lightModule.value;
  if (!codec) {
    lightModule.arrival.then(() => notePasted(pasted));
    return;
  }
  const notices = [...state.notices];
  if (!state.viewPicked && state.view === "encode" && codec.containsEscape(pasted.slice(0, BOX_LIMIT))) {
    const run = (): void => change({ view: "encode", viewPicked: true, notices: [], caret: {} });
    notices.push({
      message: () => shellText().switched,
      action: { label: () => shellText().encodeInstead, run },
    });
    change({ view: "decode" });
  }
  if (pasted.includes("\r")) notices.push(...droppedCrNotices());
  update({ notices });
}

type Replacement = Partial<Pick<State, "view" | "text" | "other" | "options" | "caret" | "part">>;

/** The page changes the input, which the user can undo. */
export function replaceText(replacement: Replacement, message?: Notice["message"]): void {
  const { text = state.text, other = state.other, view = state.view } = replacement;
  if (!isWithinLimit(Math.max(text.length, other.length))) return;
  const notices = message ? [undoable(message)] : [];
  let { options = state.options } = replacement;
  if (view === "encode" && text.includes("\r") && !/\r(?!\n)|(?<!\r)\n/.test(text)) {
    options = { ...options, crlf: true };
    notices.push({ message: () => shellText().keptCrlf });
  } else if (text.includes("\r") || other.includes("\r")) {
    notices.push({ message: () => shellText().droppedCr });
  }
  update({
    caret: {},
    part: 0,
    ...replacement,
    text: withLineFeeds(text),
    other: withLineFeeds(other),
    options,
    isSample: false,
    viewPicked: state.viewPicked || replacement.view !== undefined,
    undo: withCurrentWork(),
    notices,
  });
}

/** Like `replaceText`, for everything but opening a link, which may stay in the address bar. */
export function rewriteText(replacement: Replacement, message?: Notice["message"]): void {
  replaceText(replacement, message);
  syncAddress();
}

export async function openFile(field: Field, file: File): Promise<void> {
  // No character takes more than three bytes a UTF-16 unit.
  if (!isWithinLimit(file.size / 3 - 1)) return;
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    refuse(() => shellText().notUtf8(file.name));
    return;
  }
  if (!isWithinLimit(text.length)) return;
  rewriteText({ [field]: withLineFeeds(text) }, () => shellText().opened(file.name));
  notePasted(text);
}
