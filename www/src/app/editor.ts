// Every way in which the input changes. All of them share one history.

import type { Engine } from "../engine/engine";
import { BOX_LIMIT, INPUT_LIMIT } from "../engine/limits";
import { spliced, withLineFeeds } from "../engine/text";
import type { Options } from "../engine/trace";
import type { Span, Splice } from "../engine/types";
import type { Rewrite, ViewId } from "../features/feature";
import { History, type Restored } from "./history";
import type { Field, Notice, State, Store } from "./state";
import { isTool, textsOf, VIEWS } from "./views";
import { appText } from "./words";

const PAUSE_MS = 900;

export interface Keystroke {
  /** What the box holds after it. */
  text: string;
  /** The offset of the character to select. */
  caret: number;
  /** Whether all that was in the box was selected, and is gone. */
  replacesAll: boolean;
  /** Keystrokes in a row with the same run are undone together. */
  run: object;
}

export class Editor {
  readonly history = new History();
  #lastSerial = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** `onEdit` is called after each change that makes an opened link out of date. */
  constructor(
    private readonly store: Store,
    private readonly engine: Pick<Engine, "light" | "full">,
    private readonly onEdit: () => void,
  ) {}

  isWithinLimit(length: number): boolean {
    if (length > INPUT_LIMIT) this.store.refuse(() => appText().tooLong);
    return length <= INPUT_LIMIT;
  }

  type(field: Field, { text, caret, replacesAll, run }: Keystroke): void {
    const { state } = this.store;
    // One who edits a sample keeps its other half.
    const base = replacesAll ? this.#newText() : textsOf(state);
    const notices = state.notices.filter(({ outlastsTyping }) => outlastsTyping && !replacesAll);
    const moved = field === "text" ? { offset: caret } : state.caret;
    this.#commit({ notices, ...base, [field]: text, caret: moved, isTyping: true }, run);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.store.update({ isTyping: false }), PAUSE_MS);
  }

  /**
   * Text from outside takes the place of `selected`, or of everything. A box's line breaks are LF, and
   * so are a paste's, except in Compare, where they may be the difference.
   */
  paste(field: Field, pasted: string, selected?: Span): void {
    const { isSample, [field]: old } = this.store.state;
    const { start, end } = isSample || !selected ? { start: 0, end: old.length } : selected;
    const replacement = this.store.state.view === "compare" ? pasted : withLineFeeds(pasted);
    const splice = { start, end, replacement };
    if (!this.isWithinLimit(old.length - (end - start) + splice.replacement.length)) return;
    this.#arrive(field, splice, []);
    if (replacement === pasted) return;
    const keep = (): void => this.rewrite({ [field]: spliced(old, { start, end, replacement: pasted }) });
    const label = (): string =>
      VIEWS[this.store.state.view].readsBytes ? appText().keepCr : appText().useCrlf;
    this.store.notify({ message: () => appText().droppedCr, actions: [{ label, run: keep }] });
  }

  /** A file's text, or any other that arrives whole, is taken exactly as it is. */
  open(field: Field, text: string, notices: Notice[] = []): void {
    if (!this.isWithinLimit(text.length)) return;
    this.#arrive(field, { start: 0, end: this.store.state[field].length, replacement: text }, notices);
  }

  rewrite({ notice, isNew, run, ...change }: Rewrite): void {
    const { state } = this.store;
    if (!this.isWithinLimit(Math.max(change.text?.length ?? 0, change.other?.length ?? 0))) return;
    const base = isNew ? this.#newText() : textsOf(state);
    const notices = notice ? [{ message: notice }] : [];
    this.#commit({ ...base, isViewPicked: state.isViewPicked || "view" in change, notices, ...change }, run);
  }

  setOptions(change: Partial<Options>): void {
    const { options, picks } = this.store.state;
    this.store.update({
      options: { ...options, ...change },
      picks: { ...picks, charset: change.charset ?? picks.charset },
      notices: [],
    });
    this.onEdit();
  }

  undo(): void {
    this.#restore(this.history.undo(this.store.state));
  }

  redo(): void {
    this.#restore(this.history.redo(this.store.state));
  }

  /** What changes when a text is another one. What a link or a guess said of the last would garble it. */
  #newText(): Partial<State> {
    const { options, picks } = this.store.state;
    const { charset } = options;
    this.#lastSerial += 1;
    const fresh = { serial: this.#lastSerial, choices: picks.choices };
    if (charset === picks.charset) return fresh;
    const keep = { label: () => appText().keepCharset(charset), run: () => this.setOptions({ charset }) };
    const message = (): string => appText().charsetEnded(charset, picks.charset);
    return {
      ...fresh,
      options: { ...options, charset: picks.charset },
      notices: [{ message, actions: [keep], outlastsTyping: true }],
    };
  }

  #arrive(field: Field, splice: Splice, notices: Notice[]): void {
    const { state } = this.store;
    const isWhole = splice.end - splice.start === state[field].length;
    const view = isWhole ? this.#viewFor(splice.replacement) : state.view;
    const base = isWhole ? this.#newText() : {};
    const end = splice.start + splice.replacement.length;
    this.#commit({
      ...base,
      view,
      [field]: spliced(state[field], splice),
      caret: isWhole || field === "other" ? {} : { offset: splice.start },
      boxSelection: isWhole ? undefined : { field, start: end, end },
      notices: [...notices, ...this.#switchNotice(view), ...(base.notices ?? [])],
    });
    // A paste can come before the engine does.
    for (const module of [this.engine.light, this.engine.full].filter(({ value }) => !value)) {
      module.arrival.then(() => {
        const suited = this.#viewFor(splice.replacement);
        if (!isWhole || suited === this.store.state.view || this.store.state.text !== splice.replacement)
          return;
        this.store.update({ view: suited, notices: [...notices, ...this.#switchNotice(suited)] });
        this.onEdit();
      });
    }
  }

  /** A paste picks between Encode and Decode, until the user has picked a view. */
  #viewFor(text: string): ViewId {
    const { isViewPicked, view } = this.store.state;
    const { light, full } = this.engine;
    if (isViewPicked || text === "" || (view !== "encode" && view !== "decode")) return view;
    return (full.value ?? light.value)?.directionFor(text.slice(0, BOX_LIMIT)) ?? "encode";
  }

  #switchNotice(view: ViewId): Notice[] {
    if (view !== "decode" || this.store.state.view === view) return [];
    const run = (): void => {
      this.store.update({ view: "encode", isViewPicked: true, notices: [], caret: {} });
      this.onEdit();
    };
    return [{ message: () => appText().switched, actions: [{ label: () => appText().encodeInstead, run }] }];
  }

  #commit(change: Partial<State>, run?: object): void {
    const before = this.store.state;
    this.store.update({
      isSample: false,
      isTyping: false,
      caret: {},
      notices: [],
      ...change,
    });
    const { text, choices } = this.store.state;
    // There are no marks until the full module has loaded.
    const marks =
      choices.marks &&
      text !== before.text &&
      this.engine.full.value?.spansAfter(choices.marks, before.text, text);
    if (marks) this.store.update({ choices: { ...choices, marks } });
    this.history.record(before, this.store.state, run);
    this.onEdit();
  }

  #restore(restored: Restored | undefined): void {
    if (!restored) return;
    const { work, splices } = restored;
    const field = splices.other && !splices.text ? "other" : "text";
    // The change must be seen, so a view without its box gives way to one that has it.
    const tool = isTool(work.view) ? work.view : this.store.state.lastTool;
    const view = VIEWS[tool].fields.includes(field) ? tool : "compare";
    const splice = work.serial === this.store.state.serial ? splices[field] : undefined;
    const end = splice ? splice.start + splice.replacement.length : 0;
    this.store.update({
      ...work,
      view,
      caret: splice && field === "text" ? { offset: Math.max(0, end - 1) } : {},
      boxSelection: splice && { field, start: end, end },
      isTyping: false,
      notices: [],
    });
    this.onEdit();
  }
}
