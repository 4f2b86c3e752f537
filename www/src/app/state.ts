import { DEFAULT_OPTIONS, type Options } from "../engine/trace";
import type { Span } from "../engine/types";
import type { Input, Picked, ViewId } from "../features/feature";
import { LESSONS } from "../marks/lessons";
import type { Words } from "../ui/language";

export type Field = "text" | "other";

export type BoxSelection = Span & { field: Field; takesFocus?: boolean };

export interface Notice {
  message: Words;
  actions?: { label: () => string; run(): void }[];
  isError?: boolean;
  /** It stays while the user types, since a keystroke may have caused it. */
  outlastsTyping?: boolean;
}

/**
 * What an undo brings back: a text, and all that ends with it. While `isSample` holds, the texts are empty
 * and the view supplies its own.
 */
export interface Work extends Pick<Input, "text" | "other" | "options" | "choices" | "isSample" | "serial"> {
  view: ViewId;
}

/**
 * What the user has picked. It lasts until they pick again, and each new text starts from it. A link or a
 * guess changes only the `options` and `choices` of its own text.
 */
export interface Picks extends Pick<Options, "charset"> {
  choices: Picked;
}

export interface State extends Work, Input {
  picks: Picks;
  /** Until then, a paste may choose the view. */
  isViewPicked: boolean;
  /** The view that "back" leads to from a lesson. */
  lastTool: ViewId;
  /** A link's charset or choices have not been checked yet. No result is drawn without them meanwhile. */
  isCheckingLink: boolean;
  areOptionsOpen: boolean;
  /** The box that last had the focus. */
  field: Field;
  /** What to select in a box, in offsets of its text. A new object selects again. */
  boxSelection: BoxSelection | undefined;
  /** About the last thing that happened. The next change replaces them. */
  notices: Notice[];
  hasNewVersion: boolean;
}

export const withCharset = (options: Options, charset: string): Options => ({ ...options, charset });

/** The one state, and the one way to change it. */
export class Store {
  state: Readonly<State> = {
    view: "encode",
    text: "",
    other: "",
    options: DEFAULT_OPTIONS,
    isSample: true,
    serial: 0,
    picks: { charset: DEFAULT_OPTIONS.charset, choices: {} },
    isTyping: false,
    caret: {},
    choices: {},
    hideUnchanged: false,
    lesson: LESSONS[0],
    examples: {},
    isEmbedded: false,
    isViewPicked: false,
    lastTool: "encode",
    isCheckingLink: false,
    areOptionsOpen: false,
    field: "text",
    boxSelection: undefined,
    notices: [],
    hasNewVersion: false,
  };

  constructor(private readonly onChange: () => void) {}

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  notify(notice: Notice): void {
    this.update({ notices: [...this.state.notices, notice] });
  }

  refuse(message: Words, actions?: Notice["actions"]): void {
    this.update({ notices: [{ message, actions, isError: true }] });
  }
}
