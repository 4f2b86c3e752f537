// What is wrong with the input, why, and the repair.

import "./cards.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Engine } from "../engine/engine";
import { isLarge } from "../engine/limits";
import { through } from "../engine/text";
import type { Finding, FindingCode, ReadOptions, Span } from "../engine/types";
import { lessonLink } from "../marks/lessons";
import type { Actions } from "../ui/actions";
import { Fold } from "../ui/disclosure";
import { layers, otherCharsets, otherFixes } from "./alternatives";
import { changeLines } from "./change";
import { factsOf, LESSON_OF, wordingOf } from "./facts";
import { findingText } from "./words";

/** What the cards' buttons do. */
export interface FindingCommands {
  actions: Actions;
  /** For a page with two lists. */
  id?: string;
  applyFix(text: string): void;
  showPlace(place: Span): void;
  decodeInstead(): void;
  /** Without it, a card offers no other charsets. */
  readAs?(charset: string): void;
  /** An outline above already shows the text in its guessed charset, so the card does not show it again. */
  isGuessShown?: boolean;
  /** Further buttons for a finding that has a fix. */
  moreFixes?(finding: Finding): unknown;
}

export class Cards {
  readonly #otherCharsets: Fold;
  /** Which of a finding's places is shown. */
  readonly #steps = new Map<FindingCode, number>();
  #text = "";
  #options: ReadOptions = {};

  constructor(private readonly engine: Engine) {
    this.#otherCharsets = new Fold("readings", engine.redraw);
  }

  draw(text: string, findings: Finding[], options: ReadOptions, commands: FindingCommands): TemplateResult {
    if (text !== this.#text) this.#steps.clear();
    [this.#text, this.#options] = [text, options];
    const causes = findings.filter(({ explainedBy }) => !explainedBy);
    const aboutBytes = causes.find(({ evidence }) => /^(charset|bytes)$/.test(evidence.kind));
    const cards = causes.map((cause) => {
      const consequences = findings.filter(({ explainedBy }) => explainedBy === cause.code);
      const charsets = cause === aboutBytes && commands.readAs ? this.#charsets(cause, commands) : nothing;
      return this.#card(cause, commands, [charsets, this.#consequences(consequences, commands)]);
    });
    // By code, so that the next card's fix does not inherit the focus of one that was just applied.
    return html`<ul id=${commands.id ?? "findings"} class="findings" tabindex="-1" aria-label=${findingText().label}>
      ${repeat(
        cards,
        (_, at) => causes[at]?.code,
        (card) => card,
      )}
    </ul>`;
  }

  #charsets({ evidence }: Finding, commands: FindingCommands): TemplateResult {
    const fold = this.#otherCharsets;
    if (evidence.kind === "charset") return otherCharsets(evidence.guesses, true, fold, commands);
    const guesses = fold.isOpen ? this.engine.compute("readings", this.#text, this.#options) : undefined;
    const others = guesses?.filter(({ charset }) => charset !== (this.#options.charset ?? "UTF-8"));
    return otherCharsets(others, false, fold, commands);
  }

  #places(finding: Finding, { showPlace }: FindingCommands): TemplateResult {
    const words = findingText();
    const { code, places, count, explainedBy } = finding;
    const step = this.#steps.get(code) ?? 0;
    const place = places[step] ?? finding;
    const before = through(this.#text, place.start);
    // A worker for each folded consequence would be too many.
    const position =
      explainedBy && isLarge(before) ? undefined : this.engine.compute("countCharacters", before);
    const go = (target: number): void => {
      this.#steps.set(code, (target + places.length) % places.length);
      this.engine.redraw();
    };
    const stepper = (name: string, sign: string, target: number): TemplateResult =>
      html`<button type="button" class="quiet" data-repeats aria-label=${name} @click=${() => go(target)}>${sign}</button>`;
    return html`<span class="places">
      <button type="button" class="link" @click=${() => showPlace(place)}>${words.where(position)}</button>
      ${places.length > 1 ? html`${stepper(words.previousPlace, "‹", step - 1)}<span class="aside">${words.step(step + 1, count)}</span>${stepper(words.nextPlace, "›", step + 1)}` : nothing}
    </span>`;
  }

  #explanation(finding: Finding, commands: FindingCommands): TemplateResult {
    const words = findingText();
    const { title, body } = wordingOf(finding);
    const facts = factsOf(this.#text, finding, this.#options.charset ?? "UTF-8");
    return html`<strong>${words.heading(words.severities[finding.severity], title)}</strong>
      ${body({ ...facts, isGuessShown: commands.isGuessShown })} ${this.#places(finding, commands)}`;
  }

  #consequences(findings: Finding[], commands: FindingCommands): unknown {
    if (findings.length === 0) return nothing;
    return html`<details class="more">
      <summary>${findingText().consequences(findings.reduce((sum, { count }) => sum + count, 0))}</summary>
      ${findings.map((finding) => html`<p data-finding=${finding.code}>${this.#explanation(finding, commands)}</p>`)}
    </details>`;
  }

  #card(finding: Finding, commands: FindingCommands, foot: unknown): TemplateResult {
    const { code, severity, changes } = finding;
    const change = changes?.[this.#steps.get(code) ?? 0] ?? changes?.[0];
    const repeatsGuess = code === "legacy-charset" && commands.isGuessShown;
    return html`<li class="card finding ${severity}" data-finding=${code}>
      <p>${this.#explanation(finding, commands)} ${lessonLink(LESSON_OF[code])}</p>
      <div class="actions">${fixButtons(finding, commands)}</div>
      ${change && !repeatsGuess ? changeLines(change) : nothing}
      ${finding.breaksSignature ? html`<p class="more caution">${findingText().signed}</p>` : nothing}
      ${otherFixes(finding, commands)}
      ${layers(finding, commands)}
      ${foot}
    </li>`;
  }
}

function fixButtons(finding: Finding, { applyFix, decodeInstead, moreFixes }: FindingCommands): unknown {
  const { code, fix } = finding;
  const name = wordingOf(finding).fix;
  if (code === "already-encoded") return html`<button type="button" @click=${decodeInstead}>${name}</button>`;
  if (fix === undefined) return nothing;
  return html`<button type="button" data-fix=${code} @click=${() => applyFix(fix)}>${moreFixes ? findingText().fixLine : name}</button>${moreFixes?.(finding)}`;
}
