// Answers a text in the way that the user has picked, or else that the core guesses. It loads after the first result.

import { html } from "lit-html";
import type { Lazy } from "../../engine/lazy";
import { BOX_LIMIT, isLarge } from "../../engine/limits";
import { head } from "../../engine/text";
import type { About, Approach, Destination, Direction, FirstAnswer, Format } from "../../engine/types";
import { codecText } from "../../inspector/words";
import { showEncoded } from "../../marks/visible-text";
import { obstacleCard, placeObstacle } from "../../outline/obstacle";
import { LinkTable } from "../../servers/link-table";
import { Fold } from "../../ui/disclosure";
import type { Answer, Host } from "../feature";
import { destinationCard, queryCard, refusalCard, writtenCard } from "./card/data";
import { bytesCard, charsetCard, layersCard } from "./card/decoded";
import { type Card, COPY_KEY, cardView } from "./card/frame";
import { corrections, urlCard } from "./card/url";
import { cardText } from "./card/words";
import { destinationText } from "./destination-words";
import { Languages } from "./languages";
import { Parts } from "./parts";
import { type Choice, nameOf, Row } from "./row";
import { rowText } from "./row-words";

/** The other cards name their own charset, or do not depend on the one in force. */
const usesCharset = (about: About | undefined): boolean =>
  about?.kind === "written" ? about.usesCharset : !/^(charset|destination|bytes)$/.test(about?.kind ?? "");

export class Answers {
  /** As of the last pause in typing, like the two that follow. */
  #approach: Approach = { layout: "plain", choice: "value" };
  #hasCard = false;
  #hasObstacle = false;
  readonly #row: Row;
  readonly #parts: Parts;
  readonly #table: LinkTable;
  readonly #languages: Languages;
  readonly #otherCharsets: Fold;
  readonly #list: Lazy<() => Answer>;

  constructor(
    private readonly host: Host,
    private readonly direction: Direction,
  ) {
    this.#row = new Row(host, direction, (choice) => this.#refusalOf(choice));
    this.#table = new LinkTable(host);
    this.#parts = new Parts(host, this.#table);
    this.#languages = new Languages(host);
    this.#otherCharsets = new Fold("readings", host.redraw);
    this.#list = host.engine.lazy(async () => (await import("./list/list")).answerer(host, direction));
  }

  update(): Answer {
    const { engine, input, answerOptions } = this.host;
    // The start of a large text tells enough, and tells it at once.
    const start = input.choices.marks?.length ? input.text : input.text.slice(0, BOX_LIMIT);
    if (!input.isTyping)
      this.#approach =
        engine.compute("approach", start, start !== input.text, this.direction, answerOptions) ??
        this.#approach;
    const choice = this.#row.pick ?? this.#approach.choice ?? undefined;
    const answer = this.#answer(choice);
    return {
      ...answer,
      row: this.#row.draw(choice, this.#approach.layout === "card", answer.status),
      foot: this.direction === "decode" && choice !== "decoders" ? this.#languages.fit() : undefined,
    };
  }

  #answer(choice: Choice | undefined): Answer {
    const { engine, input, answerOptions } = this.host;
    const { layout } = this.#approach;
    if (choice === "encoders" || choice === "decoders") return this.#languages[choice]();
    if (layout === "list") return this.#list.request()?.() ?? this.#comingList();
    const isPicked = this.#row.pick !== undefined;
    const refusal = this.direction === "decode" && isPicked && choice && this.#refusalOf(choice);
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
      return { ...this.#parts.update(lead), charset: this.#guessedCharset(first) };
    }
    if (layout === "card" && !first) return { body: this.host.waiting(), foldsModes: true, isPending: true };
    if (!choice || !(first || this.#hasCard)) return this.#plain(choice);
    if (first?.about.kind !== "refused") return this.#card(first, choice);
    return isPicked || !input.isTyping
      ? this.#refused(choice, destinationText().refusals[first.about.reason])
      : this.#card(undefined, choice);
  }

  #refusalOf(choice: Choice): string | undefined {
    const { engine, input, answerOptions } = this.host;
    if (isLarge(input.text) || choice === "encoders" || choice === "decoders") return undefined;
    if (this.direction === "decode") {
      if (engine.compute("canReadAs", input.text, choice as Format)) return undefined;
      return choice === "comma-lists" ? destinationText().refusals["no-parameters"] : rowText().notCommand;
    }
    const { refusal } =
      engine.compute("writeFor", input.text, choice as Destination, answerOptions.url) ?? {};
    return refusal && destinationText().refusals[refusal];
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
    const { engine, input, showPlace } = this.host;
    const { text, isTyping } = input;
    const mayBeCommand = this.direction === "decode" && !isLarge(text) && (this.#hasObstacle || !isTyping);
    const obstacle = mayBeCommand
      ? engine.compute("showOutline", text, { ...this.host.readOptions, count: 0 })?.obstacle
      : undefined;
    this.#hasObstacle = obstacle !== undefined;
    const body = obstacleCard(placeObstacle(engine, text, obstacle), showPlace);
    return { body, mode: choice === "form" ? "form" : "component" };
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
      : { title: codecText().modes.component, content: showEncoded(text), lines: [] };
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
      charset: this.#guessedCharset(first),
    };
  }

  #cardOf({ text, about }: FirstAnswer, choice: Choice): Card {
    switch (about.kind) {
      case "url":
        return urlCard(this.host, text, about, this.#table);
      case "charset":
        return charsetCard(this.host, text, about, this.#otherCharsets);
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

  /** Nothing, if parts of the text are in another one. */
  #guessedCharset(first: FirstAnswer | undefined): string | undefined {
    return first?.about.kind === "charset" && first.about.isWhole ? first.about.charset : undefined;
  }
}
