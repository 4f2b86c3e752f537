// Joins the parts of the page, and draws the frame around the views.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { Engine } from "../engine/engine";
import { LINK_LIMIT } from "../engine/limits";
import type { Screen } from "../features/feature";
import { Actions } from "../ui/actions";
import { announce } from "../ui/announcer";
import { type Language, language, rememberLanguage, useLanguage } from "../ui/language";
import { failure } from "../ui/status";
import { Editor } from "./editor";
import { FirstCopy } from "./first-copy";
import { footer } from "./footer";
import { acceptDrops, ignoreSecondClicks, takeOverUndo, watchFocus } from "./gestures";
import { hostOf } from "./host";
import { BOX_IDS, InputBox } from "./input-box";
import { linkTo, placeFragment } from "./link";
import { masthead } from "./masthead";
import { dropLanguageFromAddress, followLink, openAddress, syncAddress } from "./navigation";
import { historyButtons, notices } from "./notices";
import { Painter } from "./painter";
import { screensOf } from "./screens";
import { Store } from "./state";
import { toolbar } from "./toolbar";
import { isTool, VIEW_IDS, VIEWS } from "./views";
import { appText } from "./words";

const focusInput = (): void => document.getElementById(BOX_IDS.text)?.focus();

/** The parts of the page. Each of its controls is handed this, and takes what it needs. */
export class App {
  readonly painter = new Painter(() => this.#draw());
  readonly store = new Store(this.painter.redraw);
  readonly engine = new Engine(this.painter.redraw);
  readonly editor = new Editor(this.store, this.engine, () => syncAddress(this.store));
  readonly controls = this.engine.lazy(() => import("./controls"));
  readonly actions = new Actions(this.painter.redraw, (message) => this.store.refuse(message));
  readonly #screenFor = screensOf(hostOf(this));
  readonly #boxes = [new InputBox("text", this), new InputBox("other", this)];
  readonly #firstCopy = new FirstCopy(this);
  #showsExamples = true;
  #drawnRevision = 0;
  #announced: string | undefined;
  /** With no room beside the box, the notices wait until after the answer. */
  readonly #narrow = matchMedia("(width < 56rem)");

  start(): void {
    addEventListener("hashchange", () => openAddress(this));
    addEventListener("click", (event) => this.#followLink(event));
    document.addEventListener("selectionchange", () => {
      for (const box of this.#boxes) box.followCaret();
    });
    takeOverUndo(this.editor, () => isTool(this.store.state.view));
    addEventListener("keydown", (event) => this.#firstCopy.onKey(event));
    // A click or a key may put another answer beside "Copied", such as that of a list's next row.
    for (const type of ["click", "keydown"])
      addEventListener(type, () => this.actions.endConfirmation(), true);
    this.#narrow.addEventListener("change", this.painter.redraw);
    ignoreSecondClicks();
    acceptDrops((file, target) => this.openFile(file, target));
    openAddress(this, { isFirst: true });
    if (!this.store.state.isEmbedded) this.painter.afterDraw(focusInput);
  }

  /** `target` is what the file was dropped on. */
  async openFile(file: File, target?: Element): Promise<void> {
    this.controls.request();
    (await this.controls.arrival).receiveFile(this, file, target);
  }

  /** The work comes first. Rendering then changes only the DOM. */
  #draw(): void {
    const { state } = this.store;
    const view = VIEWS[state.view];
    this.actions.noteInput([state.view, state.text, state.other, state.options, state.choices]);
    const screen = this.#screenFor(state);
    // After a failed load no better answer is coming.
    this.#firstCopy.note({ ...screen, isPending: screen.isPending && !this.engine.hasFailed });
    if (!state.isTyping)
      this.#showsExamples =
        state.isSample || state.text === "" || view.examples.some(({ text }) => text === state.text);
    const page = html`${state.isEmbedded ? nothing : guard([language(), state.view], () => masthead(state.view, (other) => this.#switchLanguage(other)))}
      <main class=${state.isEmbedded ? "embedded" : nothing}>
        <h2 class="unseen">${appText().views[state.view]}</h2>
        ${this.#inputs()} ${isTool(state.view) && !state.isEmbedded ? toolbar(this, screen, this.#showsExamples) : nothing} ${this.#narrow.matches ? notices(this.store) : nothing}
        ${this.#loadFailure()} ${screen.body}
        <div id="announcer" class="unseen" aria-live="polite"></div>
      </main>
      ${state.isEmbedded ? nothing : guard([language()], footer)}`;
    this.engine.jobs.sweep();

    const keepFocus = watchFocus();
    render(page, document.body);
    this.#nameDocument();
    if (!state.isSample) this.#announceResult(screen);
    const hasEdited = this.editor.history.revision !== this.#drawnRevision;
    this.#drawnRevision = this.editor.history.revision;
    // After the follow-ups, one of which may know a better place.
    queueMicrotask(() => queueMicrotask(() => keepFocus(hasEdited)));
  }

  #announceResult({ announcement }: Screen): void {
    if (announcement !== undefined && announcement !== this.#announced) announce(announcement);
    this.#announced = announcement;
  }

  #nameDocument(): void {
    const { view } = this.store.state;
    const title = (view === VIEW_IDS[0] ? "" : `${appText().views[view]} · `) + appText().title;
    if (document.documentElement.lang !== language()) document.documentElement.lang = language();
    if (document.title !== title) document.title = title;
  }

  #inputs(): TemplateResult {
    const { view, lastTool, isSample, isEmbedded, text, choices } = this.store.state;
    const boxes = this.#boxes.filter(({ field }) => VIEWS[view].fields.includes(field));
    const drawBox = (box: InputBox): TemplateResult =>
      box.draw(appText().inputs[box.field === "other" ? "other" : view]);
    const fullPageLink = (): TemplateResult =>
      html`<a class="full-page" target="_blank" href=${linkTo({ ...this.store.state, text: text.length > LINK_LIMIT ? "" : text }, this.controls.value?.choiceFields(choices))}>${appText().fullPage}</a>`;
    return html`<div class="inputs">
      ${boxes.map(drawBox)}
      ${isTool(view) || isSample ? nothing : html`<a class="box-label" href=${placeFragment(lastTool)}>← ${appText().inputs[view]}</a>`}
      ${isEmbedded ? fullPageLink() : isTool(view) ? historyButtons(this.editor) : nothing} ${this.#narrow.matches ? nothing : notices(this.store)}
    </div>`;
  }

  #loadFailure(): TemplateResult | typeof nothing {
    const { engine } = this;
    if (!engine.hasFailed) return nothing;
    const { text, other } = this.store.state;
    const own = [text, other].filter(Boolean).join("\n");
    const keep = own
      ? this.actions.copyButton({ key: "input", label: appText().copyInput, text: () => own })
      : undefined;
    const message = engine.quick.value ? appText().partFailed : appText().loadFailed;
    return failure(message, () => engine.retry(), keep);
  }

  #switchLanguage(other: Language): void {
    useLanguage(other);
    rememberLanguage();
    dropLanguageFromAddress();
    this.painter.redraw();
  }

  #followLink(event: MouseEvent): void {
    const anchor = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
    if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    followLink(this, anchor);
    // Keyboard users stay on the tabs, and a touch must not bring up the on-screen keyboard.
    if (anchor.closest("nav.views") && (event as PointerEvent).pointerType !== "mouse") return;
    this.painter.afterDraw(focusInput);
  }
}
