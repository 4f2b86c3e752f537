// What the app hands to a feature, and what it gets back.

import type { Engine } from "../engine/engine";
import type { Options, TraceSource } from "../engine/trace";
import type * as Data from "../engine/types";
import type { FindingCommands } from "../findings/cards";
import type { Caret } from "../inspector/inspection";
import type { ShownMode } from "../inspector/modes";
import type { LessonId } from "../marks/lessons";
import type { Actions, Copy } from "../ui/actions";
import type { Fold } from "../ui/disclosure";
import type { Language, Phrase, Words } from "../ui/language";

/** Each is part of a link that people may have saved. */
export type ViewId = "encode" | "decode" | "url" | "compare" | "learn";

/** The choices that last for later texts, if the user has picked them. Each is absent while the page guesses. */
export interface Picked {
  writeAs?: Data.WriteAs;
  readAs?: Data.ReadAs;
  /** The servers that read a link. */
  route?: Data.Route;
}

/** How the user wants this text read, where that is not how the page would read it. */
export interface Choices extends Picked, Pick<Data.UrlOptions, "reversed" | "fixed"> {
  /** For single parts. */
  charsets?: Data.CharsetChoice[];
  /** What is one value in a link, and what stays as typed. No two overlap. */
  marks?: Data.Mark[];
  lists?: Data.ListStyle;
  /** It breaks near ties between charsets. A link brings its author's, so that all readers get the same guesses. */
  guessLanguage?: Language;
}

/** What the user has given the page. */
export interface Input {
  text: string;
  other: string;
  options: Options;
  /** The texts are still the view's own sample. */
  isSample: boolean;
  /** Changes when another text takes the place of this one, and not when this one is edited. */
  serial: number;
  /** True from a keystroke until a pause. No layout is chosen meanwhile. */
  isTyping: boolean;
  caret: Caret;
  choices: Choices;
  hideUnchanged: boolean;
  lesson: LessonId;
  /** The texts of each lesson's example, where the user or a link has changed them. */
  examples: Partial<Record<LessonId, (string | undefined)[]>>;
  /** The page is a frame in an article. */
  isEmbedded: boolean;
}

/** A change that the page makes for the user. It can be undone. */
export interface Rewrite extends Partial<Pick<Input, "text" | "other" | "options" | "caret" | "choices">> {
  view?: ViewId;
  /** Says what happened. */
  notice?: Words;
  /** The text is another one, not an edit of the last. */
  isNew?: boolean;
  /** Changes in a row with the same run are undone together. */
  run?: object;
}

export interface Host {
  readonly engine: Engine;
  readonly actions: Actions;
  readonly findingCommands: FindingCommands;
  readonly input: Input;
  /** How to read the input's bytes: its charset, the user's choices, and the page's language. */
  readonly readOptions: Data.ReadOptions;
  /** The same with what decides a first answer. */
  readonly answerOptions: Data.AnswerOptions & {
    read: Data.ReadOptions;
    url: Data.UrlOptions & Data.MarkOptions;
  };
  rewrite(change: Rewrite): void;
  setOptions(options: Partial<Options>): void;
  /** It can be undone. `run` is as in a `Rewrite`. */
  chooseCharset(locators: Data.Locator[], charset: string, run?: object): void;
  /** For this text. */
  choose(choices: Choices): void;
  /** For this text, and for those that follow. */
  pick(picked: Picked): void;
  /** For what a link holds besides the text, its options and its choices. */
  set(change: Partial<Pick<Input, "hideUnchanged" | "examples">>): void;
  /** The fold or menu of this name. Each view has its own, which lasts while other views are shown. */
  fold(name: string): Fold;
  /** A link to what is shown. */
  shareLink(): string;
  /** Selects a stretch of the text in its box. */
  showPlace(place: Data.Span, field?: "text" | "other"): void;
  moveCaret(offset: number): void;
  refuse(message: Words): void;
  redraw(): void;
  /** For what needs the drawn page, such as focus. */
  afterDraw(followUp: () => void): void;
  /** Wraps a part that may follow just after the paint of a keystroke in a long text. */
  secondary(draw: () => unknown): unknown;
  /** Stands where a result will be. */
  waiting(share?: number): unknown;
}

export interface Screen {
  body: unknown;
  /** The row under the box, which says what is written or how the text is read. */
  row?: unknown;
  /** For the line under the box: how the text was read, or its size. */
  status?: Phrase;
  /** For screen readers, once typing pauses. */
  announcement?: string;
  /** What Ctrl+Enter copies, with the key of the button that does the same. */
  firstCopy?: Copy;
  /** The first answer is not known yet, since a part of the page is still loading. */
  isPending?: boolean;
  /** The charset that was guessed for the whole text, in which the modes and the progression read it too. */
  charset?: string;
}

/** Made once. Its function is called for each drawing: it brings its model up to date, then describes it. */
export type Feature = (host: Host) => () => Screen;

/** The one answer to a text with structure. It stands above the three modes of Encode or Decode. */
export interface Answer extends Screen {
  /** Whether the three modes shrink to a line each. */
  foldsModes?: boolean;
  /** The mode that is the answer, for a text that needs no other. */
  mode?: ShownMode;
  /** The offset of the first character of the input that the answer changed. */
  firstChange?: number;
  /** Whether its body has the findings. */
  hasFindings?: boolean;
  /** What the findings' cards do, where that differs. */
  commands?: Partial<FindingCommands>;
  /** Whether it is still at work, and other work on the whole text should wait. */
  isBusy?: boolean;
  /** What the progression shows in place of the whole text. */
  focus?: { source: TraceSource; remark: Phrase; leave?(): void };
  /** The findings that it deals with, and that are not listed again. */
  settled?: Data.FindingCode[];
  /** What the modes and the progression read in place of the input: a command without cmd's carets. */
  source?: string;
  /** Stands at the foot of the page. */
  foot?: unknown;
}
