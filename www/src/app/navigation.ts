// The address bar, and following links: share links from outside, and the page's own tabs and lesson links.

import { DEFAULT_OPTIONS } from "../engine/trace";
import { LESSONS } from "../marks/lessons";
import { useLanguage } from "../ui/language";
import type { App } from "./app";
import { type Link, placeFragment, readLink } from "./link";
import { type Store, withCharset } from "./state";
import { isTool, VIEWS } from "./views";
import { appText } from "./words";

/** The state of a history entry whose view the page chose. A reload must not take that view for a pick. */
const VIEW_GUESSED = "view-guessed";

/** A share link stays in the address bar, so that reloading works, until it no longer tells the truth. */
export function syncAddress({ state }: Store): void {
  // A frame's address is its article's, and a reload should bring that back.
  if (state.isEmbedded) return;
  const fragment = placeFragment(state.view, state.lesson);
  if ((location.hash || placeFragment("encode")) !== fragment)
    history.replaceState(state.isViewPicked ? null : VIEW_GUESSED, "", fragment);
}

/** A link's language is for that visit, and must not outlast the user's own choice. */
export function dropLanguageFromAddress(): void {
  const fields = location.hash.slice(1).split("&");
  const kept = fields.filter((field) => !field.startsWith("lang="));
  if (kept.length < fields.length) history.replaceState(history.state, "", `#${kept.join("&")}`);
}

/** `isFirst` is for the link that the page opens with. That replaces nothing, so there is nothing to undo. */
export function openAddress(app: App, { isFirst = false } = {}): void {
  const { hash } = location;
  const link = readLink(hash.slice(1));
  apply(app, { ...link, options: withCharset(link.options, DEFAULT_OPTIONS.charset) }, isFirst);
  if (location.hash !== hash) history.replaceState(null, "", hash);
  checkEscapes(app, hash, link);
  if (link.options.charset !== DEFAULT_OPTIONS.charset || link.rest.length > 0) checkChoices(app, link);
}

/** Follows one of the page's own links, leaving no text behind in the history. */
export function followLink(app: App, { hash }: HTMLAnchorElement): void {
  const { view = "encode", lesson = app.store.state.lesson } = readLink(hash.slice(1));
  const place = placeFragment(view, lesson);
  syncAddress(app.store);
  if (place === location.hash) history.replaceState(null, "");
  else history.pushState(null, "", place);
  openAddress(app);
}

function apply({ store, editor }: App, link: Link, isFirst: boolean): void {
  const { text, other, options, lesson = LESSONS[0], example, language, hideUnchanged, isEmbedded } = link;
  // A frame has room for Encode or Decode alone.
  const named = isEmbedded ? (VIEWS[link.view ?? "encode"].readsBytes ? "decode" : "encode") : link.view;
  const { state } = store;
  const view = named ?? "encode";
  if (language) useLanguage(language);
  if (text === undefined && other === undefined) {
    const namesOptions = JSON.stringify(options) !== JSON.stringify(DEFAULT_OPTIONS);
    const isViewPicked = state.isViewPicked || (named !== undefined && history.state !== VIEW_GUESSED);
    store.update({ ...(namesOptions && { options }), isViewPicked, isTyping: false, caret: {}, notices: [] });
  } else {
    const choices = { guessLanguage: link.guessLanguage };
    const work = { view, text: text ?? "", other: other ?? "", options, choices };
    const notice = state.isSample ? undefined : () => appText().linkOpened;
    if (isFirst) store.update({ ...work, isSample: false, isViewPicked: true });
    else editor.rewrite({ ...work, isNew: true, notice });
    store.update({ hideUnchanged });
  }
  store.update({
    view,
    isEmbedded,
    examples: example.length > 0 ? { ...state.examples, [lesson]: example } : state.examples,
    lesson: isTool(view) ? state.lesson : lesson,
    lastTool: isTool(state.view) ? state.view : state.lastTool,
  });
}

/** Only the full module knows the charsets and the choices, so they are checked when that has loaded. */
async function checkChoices({ store, engine, controls }: App, link: Link): Promise<void> {
  const { serial } = store.state;
  store.update({ isCheckingLink: true });
  for (const part of [engine.full, controls]) part.request();
  const [core, { applyChecked }] = await Promise.all([engine.full.arrival, controls.arrival]);
  store.update({ isCheckingLink: false });
  // The user may have replaced the link's text meanwhile.
  if ((link.text ?? link.other) === undefined || store.state.serial === serial)
    applyChecked(link, store, core);
}

async function checkEscapes({ store, engine, controls }: App, fragment: string, link: Link): Promise<void> {
  const isBroken = (await engine.light.arrival).summarize(fragment, "decode", {}).problems.length > 0;
  if (isBroken || link.isCut)
    (await controls.load()).warnOfDamage(store, isBroken ? "linkBadEscapes" : "linkCut");
}
