// The exercise: a character and its escapes, stage by stage and in both directions.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Direction } from "../../../engine/types";
import { showCharacter } from "../../../marks/visible-text";
import { disclosure } from "../../../ui/disclosure";
import { panel } from "../article";
import { characterFor } from "../characters";
import { code, hexTable } from "../computed";
import { type Stage, type StageId, stagesOf } from "../stages";
import { learnText, type Mistake } from "../words";
import { choices, Editable, type Example } from "./editable";
import { rangeTable } from "./lengths";

interface Attempt {
  typed: string;
  outcome?: Mistake | "right" | "shown";
}

const DIRECTIONS: Direction[] = ["encode", "decode"];

function feedback({ answer }: Stage, { outcome }: Attempt): unknown {
  const text = learnText();
  if (outcome === "shown") return html`<p data-shown>${code(answer)}</p>`;
  if (outcome === "right")
    return html`<p data-correct><strong>✓ ${text.correct}</strong> ${code(answer)}</p>`;
  return outcome ? html`<p class="caution" data-mistake=${outcome}>${text.mistakes[outcome]}</p>` : nothing;
}

/** The last lesson. A teacher may choose its characters, which a link to the example then holds. */
export const exerciseExample: Example = (_sample, computed, host) => {
  const { redraw, afterDraw } = host;
  const teachersBox = new Editable(host, "");
  const attempts = new Map<StageId, Attempt>();
  let direction: Direction = "encode";
  let round = 0;
  let chosen = "";
  let character = characterFor(chosen, round);

  const focus = (id: StageId | undefined): void =>
    afterDraw(() => document.getElementById(id ? `stage-${id}` : "next-character")?.focus());

  function next(): void {
    // A character that is kept has no escapes to start from.
    const isKept = (text: string): boolean => direction === "decode" && computed.encode(text) === text;
    do character = characterFor(chosen, ++round, character);
    while (isKept(character) && !(chosen && isKept(chosen)));
    attempts.clear();
    redraw();
  }

  function stageForm(stage: Stage, following: Stage | undefined): TemplateResult {
    const text = learnText();
    const attempt = attempts.get(stage.id) ?? { typed: "" };
    const note = (change: Attempt): void => {
      attempts.set(stage.id, change);
      redraw();
    };
    const check = (event: Event): void => {
      event.preventDefault();
      const { typed } = attempts.get(stage.id) ?? attempt;
      const outcome = typed === "" ? "empty" : (stage.check(typed) ?? "right");
      note({ typed, outcome });
      if (outcome === "right") focus(following?.id);
    };
    return html`<li><form data-exercise=${stage.id} @submit=${check}>
      <label class="lesson-input">
        <span class="stage-name">${text.stages[stage.id]}</span>
        <input id="stage-${stage.id}" type="text" maxlength="80" spellcheck="false" autocomplete="off" autocapitalize="off"
          .value=${live(attempt.typed)} @input=${({ target }: { target: HTMLInputElement }) => note({ typed: target.value })}>
      </label>
      <div class="actions">
        <button type="submit">${text.check}</button>
        <button type="button" class="quiet" @click=${() => note({ ...attempt, outcome: "shown" })}>${text.reveal}</button>
      </div>
      <div aria-live="polite">${feedback(stage, attempt)}</div>
    </form></li>`;
  }

  return () => {
    const wanted = teachersBox.text.toWellFormed();
    if (wanted !== chosen) {
      [chosen, round, character, direction] = [wanted, 0, characterFor(wanted, 0), "encode"];
      attempts.clear();
    }
    const text = learnText();
    const stages = stagesOf(computed, character, direction);
    const turn = (to: Direction): void => {
      direction = to;
      next();
    };
    const another = (): void => {
      next();
      focus(stages[0]?.id);
    };
    const given =
      direction === "encode"
        ? html`<span class="glyph" translate="no">${showCharacter(character)}</span>${computed.pointOf(character)}`
        : computed.escapesOf(character);
    return html`${choices(text.direction, DIRECTIONS, { label: (it) => text.directions[it], chosen: direction, choose: turn })}
      <div class="card panel exercise">
        <div class="detail-head" aria-live="polite" aria-atomic="true">${given}</div>
        <ol class="stages">${stages.map((stage, at) => stageForm(stage, stages[at + 1]))}</ol>
        <div><button type="button" id="next-character" @click=${another}>${text.another}</button></div>
      </div>
      ${disclosure(host.fold("tables"), text.tables, () => panel([hexTable(), rangeTable(computed)]))}
      ${disclosure(host.fold("characters"), text.chooseCharacters, () => teachersBox.box(text.characters))}`;
  };
};
