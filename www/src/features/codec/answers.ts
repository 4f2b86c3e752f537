// Sees what was pasted, says how it was read, and answers that. It loads after the first result.

import { html, nothing } from "lit-html";
import type { Lazy } from "../../engine/lazy";
import { BOX_LIMIT } from "../../engine/limits";
import type { Direction, Layout } from "../../engine/types";
import { OutlineModel } from "../../outline/model";
import { obstacleCard, placeObstacle } from "../../outline/obstacle";
import { outlineSummary, outlineView } from "../../outline/view";
import { UrlForms } from "../../outline/working-url";
import type { Answer, Host, LoadAnswerer } from "../feature";
import { answerText } from "./answer-words";
import { Languages } from "./languages";

export class Answers {
  #layout: Layout = "plain";
  #showsWorkingUrl = false;
  /** The text that the user wants read as plain text. */
  #plainSerial: number | undefined;
  readonly #outline: OutlineModel;
  readonly #forms: UrlForms;
  readonly #languages: Languages;
  readonly #list: Lazy<() => Answer>;

  constructor(
    private readonly host: Host,
    private readonly direction: Direction,
    loadList: LoadAnswerer,
  ) {
    const { engine, actions, redraw } = host;
    this.#outline = new OutlineModel(engine, redraw);
    this.#forms = new UrlForms(engine, actions, redraw);
    this.#languages = new Languages(host, direction);
    this.#list = engine.loads.lazy(async () => (await loadList()).answerer(host, direction));
  }

  update(): Answer {
    const answer = this.#answer();
    return { ...answer, foot: html`<div>${answer.foot}${this.#languages.update()}</div>` };
  }

  #answer(): Answer {
    const { engine, input } = this.host;
    const { text, isTyping, serial } = input;
    this.#forms.update(text);
    // The start of a large text tells enough, and tells it at once.
    const start = text.slice(0, BOX_LIMIT);
    if (!isTyping) {
      this.#layout = engine.compute("layout", start, this.direction) ?? "plain";
      this.#showsWorkingUrl = this.#forms.canMend(text);
    }
    const isPlain = this.#plainSerial === serial;
    const answer = isPlain || this.#layout === "plain" ? this.#plain(start) : this.#structured();
    if (this.#layout === "plain") return answer;
    const toggle = (): void => {
      this.#plainSerial = isPlain ? undefined : serial;
      this.host.redraw();
    };
    const label = isPlain ? answerText().readAs[this.#layout] : answerText().readAs.plain;
    return {
      ...answer,
      status: html`${answer.status}${answer.status ? " · " : nothing}<button type="button" class="link" data-read-as=${isPlain ? "plain" : this.#layout} @click=${toggle}>${label}</button>`,
    };
  }

  #plain(start: string): Answer {
    const { engine, showPlace } = this.host;
    const { url } = this.#forms;
    const isFile = url?.mends.includes("file-path");
    const isUrl =
      !isFile &&
      (Boolean(url && !url.mends.includes("scheme")) ||
        engine.compute("layout", start, "decode") === "outline");
    const mayBeCommand = this.direction === "decode" && start === this.host.input.text;
    const obstacle = mayBeCommand
      ? engine.compute("showOutline", start, { count: 0, charset: "UTF-8" })?.obstacle
      : undefined;
    return {
      body: obstacleCard(placeObstacle(engine, start, obstacle), showPlace),
      isUrl,
      firstResult: this.#showsWorkingUrl ? this.#forms.workingRow() : undefined,
      foot:
        this.#showsWorkingUrl || (isUrl && !this.host.input.isTyping) ? this.#forms.quotedForms() : undefined,
    };
  }

  #structured(): Answer {
    const { host } = this;
    const { text, serial } = host.input;
    const waiting = { body: host.waiting(), foldsModes: true, hasFindings: true, isBusy: true };
    if (this.#layout === "list") return this.#list.request()?.() ?? waiting;
    const model = this.#outline.update({ text, serial, options: host.readOptions });
    if (!model) return waiting;
    const words = answerText();
    const source = model.selectedSource;
    const buttons = html`<a class="button-link" href="#view=url">${words.editParts}</a>${this.#forms.readableButton()}`;
    return {
      status: outlineSummary(model),
      announcement: outlineSummary(model),
      body: html`${outlineView(model, { actions: host.actions, buttons, chooseCharset: host.chooseCharset })}
        ${this.#showsWorkingUrl ? html`<div class="card results">${this.#forms.workingRow()}</div>` : nothing}
        ${obstacleCard(placeObstacle(host.engine, text, model.outline.obstacle), host.showPlace)}`,
      foldsModes: true,
      commands:
        model.legacyLocators.length > 0
          ? { readAs: (charset) => host.chooseCharset(model.legacyLocators, charset) }
          : {},
      focus: source && { source, remark: words.selectedValue, leave: () => model.select(undefined) },
      foot: this.#forms.quotedForms(),
    };
  }
}
