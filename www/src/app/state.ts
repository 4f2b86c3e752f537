import type { LessonId } from "./lesson-ids";
import type { Phrase } from "./messages/catalogue";
import { redraw } from "./redraw";

export const VIEWS = ["encode", "decode", "url", "compare", "learn"] as const;
export type View = (typeof VIEWS)[number];
export type Field = "text" | "other";

export interface Options {
  charset: string;
  lowerHex: boolean;
  escapeAll: boolean;
  perLine: boolean;
  crlf: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  charset: "UTF-8",
  lowerHex: false,
  escapeAll: false,
  perLine: false,
  crlf: false,
};

/** Worded when drawn, so that it follows the language switch. */
export interface Notice {
  message: () => Phrase;
  action?: { label: () => string; run: () => void };
  isError?: boolean;
}

/** What an undo brings back. */
export interface Work {
  view: View;
  text: string;
  other: string;
  options: Options;
  /** The text is still the page's own example, which the first keystroke replaces. */
  isSample: boolean;
}

export interface State extends Work {
  viewPicked: boolean;
  lesson: LessonId | undefined;
  /** The view that "back" leads to from a lesson. */
  lastTool: View;
  hideUnchanged: boolean;
  optionsOpen: boolean;
  /** The offset of the selected character, or none to let the view choose. A new object moves the selection. */
  caret: { offset?: number };
  /** Which stretch of a held text is shown. */
  part: number;
  notices: Notice[];
  undo: Work[];
}

export const SAMPLES: Record<View, Pick<Work, "text" | "other">> = {
  encode: { text: "café 😀", other: "" },
  decode: { text: "caf%C3%A9%20%F0%9F%98%80", other: "" },
  url: {
    text: "https://café.example/menu/cr%C3%A8me?q=hot+tea&next=%2Fcart%3Fid%3D7#top",
    other: "",
  },
  compare: { text: "https://example.com/caf%c3%a9", other: "HTTPS://example.com:443/caf%C3%A9" },
  learn: { text: "café 😀", other: "" },
};

const current: State = {
  view: "encode",
  ...SAMPLES.encode,
  options: DEFAULT_OPTIONS,
  isSample: true,
  viewPicked: false,
  lesson: undefined,
  lastTool: "encode",
  hideUnchanged: false,
  optionsOpen: false,
  caret: {},
  part: 0,
  notices: [],
  undo: [],
};

export const state: Readonly<State> = current;

export function update(change: Partial<State>): void {
  Object.assign(current, change);
  if (current.view !== "learn") current.lastTool = current.view;
  redraw();
}

export function refuse(message: () => Phrase): void {
  update({ notices: [{ message, isError: true }] });
}
