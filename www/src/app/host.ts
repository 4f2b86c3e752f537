// What the features get of the app.

import { nothing } from "lit-html";
import { isLarge } from "../engine/limits";
import type { Span } from "../engine/types";
import type { Choices, Host } from "../features/feature";
import { Fold } from "../ui/disclosure";
import { language } from "../ui/language";
import { waiting } from "../ui/status";
import { commonText } from "../ui/words";
import type { App } from "./app";
import { linkTo } from "./link";
import { syncAddress } from "./navigation";
import { type Field, type State, withCharset } from "./state";
import { textsOf } from "./views";
import { appText } from "./words";

export function answerOptionsOf({ view, options, choices }: State): Host["answerOptions"] {
  const { charset, lowerHex } = options;
  const { writeAs, readAs, lists, reversed, fixed, marks = [] } = choices;
  const spans = (isData: boolean): [number, number][] =>
    marks.filter((mark) => mark.isData === isData).map(({ start, end }) => [start, end]);
  return {
    lists,
    writeAs: writeAs === "encoders" ? undefined : writeAs,
    read: {
      charset: charset === "UTF-8" ? undefined : charset,
      choices: choices.charsets,
      language: choices.guessLanguage ?? language(),
      format: view === "decode" && readAs !== "decoders" ? readAs : undefined,
    },
    url: { charset, lowerHex, reversed, fixed, data: spans(true), keep: spans(false) },
  };
}

export function hostOf({ store, editor, engine, painter, actions }: App): Host {
  const showPlace = ({ start, end }: Span, field: Field = "text"): void =>
    store.update({ caret: { offset: start }, boxSelection: { field, start, end, takesFocus: true } });
  const set = (change: Partial<State>): void => {
    store.update(change);
    syncAddress(store);
  };
  const choose = (choices: Choices): void => set({ choices: { ...store.state.choices, ...choices } });
  const folds: Record<string, Fold> = {};
  const readAs = (charset: string): void =>
    editor.rewrite({
      options: withCharset(store.state.options, charset),
      notice: () => appText().readingAs(charset),
    });
  return {
    engine,
    actions,
    findingCommands: {
      actions,
      showPlace,
      readAs,
      decodeInstead: () => editor.rewrite({ view: "decode" }),
      // A charset that was chosen for the old bytes would garble the new ones.
      applyFix: (text) =>
        editor.rewrite({
          text,
          choices: { ...store.state.choices, charsets: undefined },
          notice: () => commonText().changed,
        }),
    },
    get input() {
      return { ...store.state, ...textsOf(store.state) };
    },
    get readOptions() {
      return answerOptionsOf(store.state).read;
    },
    get answerOptions() {
      return answerOptionsOf(store.state);
    },
    chooseCharset(locators, charset, run) {
      const { choices, caret } = store.state;
      const ids = locators.map((locator) => JSON.stringify(locator));
      const others = choices.charsets?.filter(({ locator }) => !ids.includes(JSON.stringify(locator))) ?? [];
      const charsets = [...others, ...locators.map((locator) => ({ locator, charset }))];
      editor.rewrite({ choices: { ...choices, charsets }, caret, run });
    },
    choose,
    pick(picked) {
      const { picks, isViewPicked } = store.state;
      // One who has said what to write is not taken to Decode by the next paste.
      store.update({
        picks: { ...picks, choices: { ...picks.choices, ...picked } },
        isTyping: false,
        isViewPicked: isViewPicked || !picked.route,
      });
      choose(picked);
    },
    rewrite: (change) => editor.rewrite(change),
    setOptions: (change) => editor.setOptions(change),
    set,
    fold(name) {
      const key = `${store.state.view} ${name}`;
      folds[key] ??= new Fold(name, painter.redraw);
      return folds[key];
    },
    shareLink: () => linkTo(store.state),
    showPlace,
    moveCaret: (offset) => store.update({ caret: { offset } }),
    refuse: (message) => store.refuse(message),
    redraw: painter.redraw,
    afterDraw: painter.afterDraw,
    secondary: painter.secondary,
    waiting(share) {
      if (engine.hasFailed) return nothing;
      const { text, other } = store.state;
      return waiting(isLarge(text) || isLarge(other) ? commonText().working : commonText().loading, share);
    },
  };
}
