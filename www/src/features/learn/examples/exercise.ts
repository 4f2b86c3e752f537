import { html, nothing, type TemplateResult } from "lit-html";
import { DEFAULT_OPTIONS } from "../../../engine/trace";
import { detail } from "../../../inspector/detail";
import { Inspection } from "../../../inspector/inspection";
import { showCharacter } from "../../../marks/visible-text";
import { judge, type Mistake } from "../judge";
import { learnText } from "../words";
import { Editable, type Example } from "./editable";

/** Kept and escaped, and every length. */
const CHARACTERS = ["ü", "&", "~", "ñ", " ", "Ω", "ア", "!", "€", "🎉"];

export const exercise: Example = (host, computed) => {
  const { engine, redraw } = host;
  const { escapesOf, pointOf } = computed;
  const answer = new Editable(host, "");
  const inspection = new Inspection({ id: "lesson", engine, redraw });
  let round = 0;
  /** The answer as it was when checked. */
  let checked: { text: string; mistake: Mistake | undefined } | undefined;
  let isRevealed = false;

  function feedback(character: string): TemplateResult | typeof nothing {
    const text = learnText();
    if (checked?.text !== answer.text) return nothing;
    const { mistake } = checked;
    return mistake
      ? html`<p class="caution" data-mistake=${mistake}>${text.mistakes[mistake]}</p>`
      : html`<p data-correct><strong>✓ ${text.correct}</strong> ${escapesOf(character)}</p>`;
  }

  return () => {
    const text = learnText();
    const character = CHARACTERS[round] ?? "";
    const check = (event: Event): void => {
      event.preventDefault();
      checked = { text: answer.text, mistake: judge(computed, character, answer.text) };
      redraw();
    };
    const toggleWorking = (): void => {
      isRevealed = !isRevealed;
      redraw();
    };
    const next = (): void => {
      round = (round + 1) % CHARACTERS.length;
      checked = undefined;
      isRevealed = false;
      answer.set("");
      document.querySelector<HTMLElement>(".exercise input")?.focus();
    };
    inspection.update({ text: character, direction: "encode", options: DEFAULT_OPTIONS });
    return html`<form class="card panel exercise" @submit=${check}>
      <p class="stage-name">${text.question(round + 1, CHARACTERS.length)}</p>
      <div class="detail-head" aria-live="polite" aria-atomic="true">
        <span class="glyph" data-character=${character} translate="no">${showCharacter(character)}</span>
        <div>${pointOf(character)}<span class="name">${text.decimalAndBinary(character.codePointAt(0) ?? 0)}</span></div>
      </div>
      ${answer.box(text.answer)}
      <div class="actions">
        <button type="submit">${text.check}</button>
        <button type="button" aria-expanded=${isRevealed} @click=${toggleWorking}>${text.reveal}</button>
        <button type="button" @click=${next}>${round + 1 < CHARACTERS.length ? text.another : text.again}</button>
      </div>
      <div aria-live="polite">${feedback(character)}</div>
    </form>
    ${isRevealed ? detail(inspection) : nothing}`;
  };
};
