// Answers a text in the way that the user has picked, or else that the core guesses. It loads after the first result.

import { html } from "lit-html";
import type { Lazy } from "../../engine/lazy";
import { BOX_LIMIT, isLarge } from "../../engine/limits";
import { head } from "../../engine/text";
import type { About, Approach, Destination, Direction, FirstAnswer } from "../../engine/types";
import { codecText } from "../../inspector/words";
import { showEncoded } from "../../marks/visible-text";
import { OutlineModel } from "../../outline/model";
import { obstacleCard } from "../../outline/obstacle";
import { LinkTable } from "../../servers/link-table";
import type { Answer, Host } from "../feature";
import { destinationCard, queryCard, refusalCard, writtenCard } from "./card/data";
import { bytesCard, charsetCard, layersCard } from "./card/decoded";
import { type Card, COPY_KEY, cardView } from "./card/frame";
import { corrections, urlCard } from "./card/url";
import { cardText } from "./card/words";
import { destinationText } from "./destination-words";
import { Languages } from "./languages";
import { partsAnswer } from "./parts";
import { type Choice, choiceRow, markingRow, nameOf, PICKS, refusalOf } from "./row";

/** The other cards name their own charset, or do not depend on the one in force. */
const usesCharset = (about: About | undefined): boolean =>
  about?.kind === "written" ? about.usesCharset : !/^(charset|destination|bytes)$/.test(about?.kind ?? "");

/** Nothing, if parts of the text are in another one. */
const guessedCharset = (first: FirstAnswer | undefined): string | undefined =>
  first?.about.kind === "charset" && first.about.isWhole ? first.about.charset : undefined;

export class Answers {
  /** As of the last pause in typing, like the two that follow. */
  #approach: Approach = { layout: "plain", choice: "value" };
  #hasCard = false;
  #hasObstacle = false;
  readonly #outline: OutlineModel;
  readonly #table: LinkTable;
  readonly #languages: Languages;
  readonly #list: Lazy<() => Answer>;

  constructor(
    private readonly host: Host,
    private readonly direction: Direction,
  ) {
    this.#table = new LinkTable(host);
    this.#outline = new OutlineModel(host.engine);
    this.#languages = new Languages(host);
    this.#list = host.engine.lazy(async () => (await import("./list/list")).answerer(host, direction));
  }

  update(): Answer {
    const { host, direction } = this;
    const { text, choices, caret, isTyping } = host.input;
    // The start of a large text tells enough, and tells it at once.
    const start = choices.marks?.length ? text : text.slice(0, BOX_LIMIT);
    if (!isTyping)
      this.#approach =
        host.engine.compute("approach", start, start !== text, direction, host.answerOptions) ??
        this.#approach;
    const pick = choices[PICKS[direction]];
    const choice = pick ?? this.#approach.choice ?? undefined;
    const answer = this.#answer(choice, pick !== undefined);
    const toMark = this.#approach.layout === "card" && choice === "link" && caret.selected;
    return {
      ...answer,
      row: toMark ? markingRow(host, toMark) : choiceRow(host, direction, choice, answer.status),
      foot: direction === "decode" && choice !== "decoders" ? this.#languages.fit() : undefined,
    };
  }

  #answer(choice: Choice | undefined, isPicked: boolean): Answer {
    const { engine, input, answerOptions } = this.host;
    const { layout } = this.#approach;
    if (choice === "encoders" || choice === "decoders") return this.#languages[choice]();
    if (layout === "list") return this.#list.request()?.() ?? this.#comingList();
    const refusal =
      this.direction === "decode" && isPicked && choice && refusalOf(this.host, "decode", choice);
    if (refusal) return this.#refused(choice, refusal);
    // Between two keystrokes the guess stays, and so does a card or the lack of one.
    const writeAs = this.direction === "encode" ? (choice as Destination) : undefined;
    const mayHaveCard = layout === "card" || (!isLarge(input.text) && (this.#hasCard || !input.isTyping));
    const first = mayHaveCard
      ? engine.compute("firstAnswer", input.text, this.direction, { ...answerOptions, writeAs })
      : undefined;
    if (!input.isTyping) this.#hasCard = first !== undefined;
    if (layout === "outline") {
      const lead = first?.about.kind === "destination" ? this.#card(first, "link") : undefined;
      return { ...partsAnswer(this.host, this.#outline, this.#table, lead), charset: guessedCharset(first) };
    }
    if (layout === "card" && !first) return { body: this.host.waiting(), foldsModes: true, isPending: true };
    if (!choice || !(first || this.#hasCard)) return this.#plain(choice);
    if (first?.about.kind !== "refused") return this.#card(first, choice);
    return isPicked || !input.isTyping
      ? this.#refused(choice, destinationText().refusals[first.about.reason])
      : this.#card(undefined, choice);
  }

  /** It has no first answer, so Ctrl+Enter copies nothing. */
  #refused(choice: Choice, reason: string): Answer {
    const title = cardText().refused[this.direction](nameOf(this.direction, choice));
    return {
      body: refusalCard(title, html`${reason} ${choice === "link" ? corrections(this.host) : undefined}`),
      announcement: `${title} ${reason}`,
      foldsModes: true,
    };
  }

  #comingList(): Answer {
    const { host } = this;
    const output = this.direction === "encode" ? "working" : "decoded";
    const text = (): string | Promise<string> =>
      host.engine.run("writeLines", host.input.text, output, host.answerOptions);
    const firstCopy = { key: "lines", text };
    return { body: host.waiting(), foldsModes: true, hasFindings: true, isBusy: true, firstCopy };
  }

  /** One of the three modes is the answer. */
  #plain(choice: Choice | undefined): Answer {
    const { engine, input } = this.host;
    const { text, isTyping } = input;
    const mayBeCommand = this.direction === "decode" && !isLarge(text) && (this.#hasObstacle || !isTyping);
    const obstacle = mayBeCommand
      ? engine.compute("showOutline", text, { ...this.host.readOptions, count: 0 })?.obstacle
      : undefined;
    this.#hasObstacle = obstacle !== undefined;
    return { body: obstacleCard(this.host, obstacle), mode: choice === "form" ? "form" : "component" };
  }

  /** A card stays until typing pauses. If the text no longer needs it, it shows the first mode meanwhile. */
  #card(first: FirstAnswer | undefined, choice: Choice): Answer {
    const { engine, input, actions } = this.host;
    const text =
      first?.text ??
      engine.compute("convert", head(input.text, BOX_LIMIT).toWellFormed(), this.direction, input.options) ??
      "";
    const card: Card = first
      ? this.#cardOf(first, choice)
      : { title: codecText().modes.component, content: showEncoded(text) };
    const { charset } = input.options;
    if (charset !== "UTF-8" && usesCharset(first?.about))
      card.remark = html`<span class="chip" translate="no">${charset}</span> ${card.remark}`;
    return {
      body: cardView(card, first?.about.kind ?? "component", text, actions),
      announcement: `${card.title}: ${head(text, 60)}`,
      firstCopy: { key: COPY_KEY, text: () => text },
      firstChange: first?.firstChange?.start,
      foldsModes: true,
      settled: first?.settled,
      charset: guessedCharset(first),
    };
  }

  #cardOf({ text, about }: FirstAnswer, choice: Choice): Card {
    switch (about.kind) {
      case "url":
        return urlCard(this.host, text, about, this.#table);
      case "charset":
        return charsetCard(this.host, text, about);
      case "layers":
        return layersCard(this.host, text, about);
      case "query":
        return queryCard(this.host, text, about);
      case "destination":
        return destinationCard(text, about);
      case "bytes":
        return bytesCard(text, about);
      default:
        return writtenCard(text, this.direction, choice);
    }
  }
}
