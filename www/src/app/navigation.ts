// Following links: share links from outside, and the page's own tabs and lesson links.

import { syncAddress } from "./address";
import { replaceText } from "./editing";
import { fullModule, lightModule } from "./engine/modules";
import { isLesson } from "./lesson-ids";
import { type Link, readLink } from "./link";
import { useLanguage } from "./messages/catalogue";
import { shellText } from "./messages/shell";
import { afterDraw, redraw } from "./redraw";
import { DEFAULT_OPTIONS, type Notice, SAMPLES, state, update } from "./state";
import { clip } from "./text";
import { LAZY_VIEWS } from "./views/lazy-views";

function warn(message: Notice["message"]): void {
  update({ notices: [...state.notices, { message, isError: true }] });
}

function warnUnknown(fields: string): void {
  warn(() => shellText().linkUnknown(clip(fields, 80)));
}

function applyLink(link: Link): void {
  const view = link.view ?? "encode";
  const lesson = isLesson(link.lesson) ? link.lesson : undefined;
  if (link.lesson !== undefined && !lesson) link.unknown.push(`lesson=${link.lesson}`);
  if (link.language) useLanguage(link.language);
  if (link.text !== undefined || link.other !== undefined) {
    const { text = "", other = "", options } = link;
    replaceText({ view, text, other, options }, state.isSample ? undefined : () => shellText().linkOpened);
    update({ lesson, hideUnchanged: link.hideUnchanged });
    return;
  }
  const namesOptions = JSON.stringify(link.options) !== JSON.stringify(DEFAULT_OPTIONS);
  update({
    ...(state.isSample && SAMPLES[view]),
    ...(namesOptions && { options: link.options }),
    view,
    lesson: lesson ?? state.lesson,
    viewPicked: state.viewPicked || link.view !== undefined,
    caret: {},
    notices: [],
  });
}

/** Only the full module knows the charsets, so the label is checked when that has loaded. */
async function checkCharset(label: string): Promise<void> {
  fullModule.request();
  const { bindings } = await fullModule.arrival;
  const charset = bindings.charsetName(label);
  update({ options: { ...state.options, charset: charset ?? DEFAULT_OPTIONS.charset } });
  if (!charset) warnUnknown(`charset=${label}`);
}

async function checkEscapes(fragment: string, link: Link): Promise<void> {
  const codec = await lightModule.arrival;
  if (codec.summarize(fragment, "decode", {}).problems.length > 0) warn(() => shellText().linkBadEscapes);
  else if (link.isCut) warn(() => shellText().linkCut);
}

export function openAddress(): void {
  const fragment = location.hash.slice(1);
  const link = readLink(fragment);
  const label = link.options.charset;
  const isChecked = label === DEFAULT_OPTIONS.charset;
  // Until then the charset is unknown, and no result may be drawn in another.
  applyLink(isChecked ? link : { ...link, options: { ...link.options, charset: "" } });
  if (link.unknown.length > 0) warnUnknown(link.unknown.join("&"));
  checkEscapes(fragment, link);
  if (!isChecked) checkCharset(label);
}

/** Follows the page's own links, leaving no text behind in the history. */
export function followLink(event: MouseEvent): void {
  const anchor = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  syncAddress();
  if (anchor.hash !== location.hash) history.pushState(null, "", anchor.hash);
  openAddress();
  // Keyboard users stay on the tabs, and a touch must not bring up the on-screen keyboard.
  const isTab = anchor.closest("nav.views") !== null;
  if (isTab && (event as PointerEvent).pointerType !== "mouse") return;
  if (state.view === "learn") focusLesson();
  else afterDraw(() => document.getElementById("input")?.focus());
}

async function focusLesson(): Promise<void> {
  await LAZY_VIEWS.learn.arrival;
  redraw();
  afterDraw(() => {
    scrollTo(0, 0);
    document.getElementById("learn")?.focus({ preventScroll: true });
  });
}
