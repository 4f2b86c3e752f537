// The row under the box. It says what is written, or how the text is read, and one click changes that.

import "./row.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { isLarge } from "../../engine/limits";
import type { Destination, Direction, Format, ReadAs, Span, WriteAs } from "../../engine/types";
import { moveInToolbar } from "../../ui/fields";
import type { Phrase } from "../../ui/language";
import { menu } from "../../ui/menu";
import type { Host } from "../feature";
import { DESTINATIONS, destinationText } from "./destination-words";
import { setMark } from "./marks";
import { READINGS, rowText } from "./row-words";

export type Choice = WriteAs | ReadAs;

/** Which of the user's picks each view's row sets. */
export const PICKS = { encode: "writeAs", decode: "readAs" } as const;
const CHOICES: Record<Direction, Choice[]> = { encode: [...DESTINATIONS, "encoders"], decode: READINGS };
/** How many stand in the row itself. On a phone none does, and the menu has them all. */
const IN_ROW = { encode: 5, decode: 4 };
const NARROW = matchMedia("(width < 48rem)");

export function nameOf(direction: Direction, choice: Choice): string {
  if (direction === "decode") return rowText().readings[choice as ReadAs];
  const destination = choice as WriteAs;
  return destination === "encoders" ? rowText().encoders : destinationText().destinations[destination].name;
}

/** A click leaves the focus in the box, ready for the next paste. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** Why an entry cannot take the text, if it cannot. */
export function refusalOf(host: Host, direction: Direction, choice: Choice): string | undefined {
  const { engine, input, answerOptions } = host;
  const { refusals } = destinationText();
  if (isLarge(input.text) || choice === "encoders" || choice === "decoders") return undefined;
  if (direction === "decode") {
    if (engine.compute("canReadAs", input.text, choice as Format)) return undefined;
    return choice === "comma-lists" ? refusals["no-parameters"] : rowText().notCommand;
  }
  const refusal = engine.compute("writeFor", input.text, choice as Destination, answerOptions.url)?.refusal;
  return refusal && refusals[refusal];
}

/** Entries in a row that cannot take the text for the same reason show it once. */
function menuEntries(host: Host, direction: Direction, choices: Choice[], current?: Choice): unknown {
  const headings: Partial<Record<Choice, string>> = rowText().headings[direction];
  const refusals = choices.map((choice) => refusalOf(host, direction, choice));
  return choices.map((choice, at) => {
    const [heading, refusal] = [headings[choice], refusals[at]];
    const isSaid = !heading && refusal === refusals[at - 1];
    return html`<div class="menu-entry">
      ${heading && html`<p class="menu-heading">${heading}</p>`}
      <button type="button" class=${refusal ? "refused" : ""} title=${refusal ?? nothing} data-choice=${choice} aria-pressed=${choice === current} @click=${() => host.pick({ [PICKS[direction]]: choice })}>${nameOf(direction, choice)}${refusal && !isSaid ? html` <small>${refusal}</small>` : nothing}</button>
    </div>`;
  });
}

/** `current` is the pick or the guess. A text such as an HTTP message has neither, and `status` names it. */
export function choiceRow(host: Host, direction: Direction, current?: Choice, status?: Phrase): unknown {
  // Adding the same listener again does nothing.
  NARROW.addEventListener("change", host.redraw);
  const words = rowText();
  const isPicked = host.input.choices[PICKS[direction]] !== undefined;
  const pick = (choice?: Choice): void => host.pick({ [PICKS[direction]]: choice });
  const inRow = CHOICES[direction].slice(0, NARROW.matches ? 0 : IN_ROW[direction]);
  const isInMenu = current !== undefined && !inRow.includes(current);
  const stop = inRow.find((choice) => choice === current) ?? inRow[0];
  const button = (choice: Choice): TemplateResult =>
    html`<button type="button" data-choice=${choice} aria-pressed=${choice === current} tabindex=${choice === stop ? 0 : -1} @mousedown=${keepFocus} @click=${() => pick(choice)}>${nameOf(direction, choice)}</button>`;
  const more = menu(host.fold("more"), {
    label: html`<span>${isInMenu ? nameOf(direction, current) : words.more}</span>`,
    isCurrent: isInMenu,
    items: () => menuEntries(host, direction, CHOICES[direction].slice(inRow.length), current),
  });
  return html`<span class="aside" id="row-label">${words.label[direction]}</span>
    <div class="segments" role="toolbar" aria-labelledby="row-label" @keydown=${moveInToolbar}>${inRow.map(button)}${more}</div>
    ${isPicked ? html`<button type="button" class="link" data-choice="guess" @mousedown=${keepFocus} @click=${() => pick()}>${words.unpick}</button>` : nothing}
    <span class="aside row-status">${isPicked ? nothing : words.guess}${status && !isPicked ? " · " : nothing}${status}</span>`;
}

/** Takes the row's place while a part of a link is selected. */
export function markingRow(host: Host, selected: Span): TemplateResult {
  const words = rowText();
  const mark = (isData: boolean): void => {
    setMark(host, selected, { isData });
    // The pressed button is gone. On Undo, a second Enter would remove the mark.
    host.afterDraw(() => document.querySelector<HTMLElement>(".answer-text")?.focus());
  };
  return html`<span class="aside" id="row-label">${words.selection}</span>
    <div class="actions marking" role="group" aria-labelledby="row-label">
      <button type="button" data-mark="data" @click=${() => mark(true)}>${words.asData}</button>
      <button type="button" data-mark="keep" @click=${() => mark(false)}>${words.asTyped}</button>
      <button type="button" class="quiet" aria-label=${words.cancel} @click=${() => host.moveCaret(selected.start)}>×</button>
    </div>`;
}
