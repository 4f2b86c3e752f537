// The Encode and Decode views.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Direction, Summary } from "../../../generated/types";
import { syncAddress } from "../address";
import { announce } from "../announcer";
import { downloadText } from "../clipboard";
import { copyButton, isBusy, whileBusy } from "../components/buttons";
import { dialects } from "../components/dialects";
import { findingList, findingsOf } from "../components/findings";
import { inspector } from "../components/inspector";
import { Lens, type ShownMode } from "../components/lens";
import { pager } from "../components/pager";
import { results } from "../components/results";
import { waiting } from "../components/status";
import { toolbar } from "../components/toolbar";
import { rewriteText, setOptions } from "../editing";
import { codecFor, fullModule } from "../engine/modules";
import { compute, run } from "../engine/runner";
import { perform } from "../engine/tasks";
import { isLarge, PART_SIZE } from "../limits";
import { codecText } from "../messages/codec";
import { shellText } from "../messages/shell";
import { type Options, type State, state, update } from "../state";

const lens = new Lens("main");
let followedCaret: State["caret"] | undefined;

lens.onFlip = ({ start, end }, spelling) => {
  const text = state.text.slice(0, start) + spelling + state.text.slice(end);
  rewriteText({ text, caret: { offset: start }, part: state.part }, () => shellText().flipped);
};

function wholeResult(direction: Direction, mode: ShownMode): string | Promise<string> {
  const options = { ...state.options, mode };
  const codec = codecFor(options.charset);
  if (codec && !isLarge(state.text))
    return perform(codec, "convert", [state.text, direction, options]) as string;
  return run("convert", state.text, direction, options);
}

function resultActions(direction: Direction, mode: ShownMode, hasResult: boolean): TemplateResult {
  const subject = codecText().modes[mode];
  const action = (name: string, label: string, use: (result: string) => void): TemplateResult => {
    const key = `${name}-${mode}`;
    const work = async (): Promise<void> => {
      const { text } = state;
      const result = await wholeResult(direction, mode);
      if (state.text === text) use(result);
    };
    return html`<button
      type="button"
      class="quiet"
      data-action=${key}
      aria-label="${label}: ${subject}"
      aria-busy=${isBusy(key)}
      ?disabled=${!hasResult}
      @click=${() => whileBusy(key, work, () => shellText().crashed)}
    >${label}</button>`;
  };
  const carry = (text: string): void =>
    rewriteText({ text, view: direction === "encode" ? "decode" : "encode" }, () => shellText().carried);
  const download = (text: string): void => downloadText(`${direction}d-${mode}.txt`, text);
  return html`${action("carry", codecText().carry[direction], carry)}
    ${isLarge(state.text) ? action("download", shellText().download, download) : nothing}
    ${copyButton({ key: mode, subject, isDisabled: !hasResult, text: () => wholeResult(direction, mode) })}`;
}

function shownPart(): { start: number; end: number } {
  const { length } = state.text;
  if (!isLarge(state.text)) return { start: 0, end: length };
  return { start: state.part * PART_SIZE, end: Math.min(length, (state.part + 1) * PART_SIZE) };
}

function partPager(): TemplateResult {
  const { start, end } = shownPart();
  return pager({
    description: codecText().part(start + 1, end, state.text.length),
    page: state.part,
    pageCount: Math.ceil(state.text.length / PART_SIZE),
    go: (part) => update({ part, caret: { offset: part * PART_SIZE } }),
  });
}

/** A charset outlives the text that it was picked for, and garbles the next one without an error. */
function charsetReminder(charset: string): TemplateResult {
  const text = codecText();
  return html`<p class="aside">
    ${text.charsetInForce(charset)}
    <button type="button" class="link" @click=${() => setOptions({ charset: "UTF-8" })}>${text.backToUtf8}</button>
  </p>`;
}

function counts(direction: Direction, summary: Summary | undefined): string {
  const text = shellText();
  if (!summary) return isLarge(state.text) ? text.counting : "";
  return direction === "encode" ? text.counts(summary) : text.decodedCounts(text.counts(summary));
}

/** Browsers never write UTF-16, so the charset that encoding uses can differ from the one picked. */
function optionsInForce(direction: Direction): Options | undefined {
  const { options } = state;
  // A link's charset is blank until it has been checked.
  if (options.charset === "") return undefined;
  if (direction === "decode" || options.charset === "UTF-8") return options;
  const charset = fullModule.request()?.bindings.outputCharset(options);
  return charset === undefined ? undefined : { ...options, charset };
}

export function codecView(direction: Direction): TemplateResult {
  const { text } = state;
  const options = optionsInForce(direction);
  if (!options || !lens.load({ text, direction, options, part: shownPart() })) {
    return html`${toolbar()}${waiting()}`;
  }
  const summary = compute("summarize", text, direction, options);
  if (followedCaret !== state.caret) lens.moveTo(state.caret.offset ?? summary?.problems[0]?.start);
  followedCaret = state.caret;

  const findings = findingsOf(direction === "encode" ? "plain" : "encoded", options.charset, summary);
  if (!state.isSample) announce(codecText().announce(lens.output("component", 0, 30), findings?.length ?? 0));
  const setHiding = (hideUnchanged: boolean): void => {
    update({ hideUnchanged });
    syncAddress();
  };
  return html`${toolbar(counts(direction, summary))}
    ${results(lens, {
      problems: summary?.problems.map(({ code }) => code),
      actions: (mode, hasResult) => resultActions(direction, mode, hasResult),
    })}
    ${options.charset === "UTF-8" ? nothing : charsetReminder(options.charset)}
    ${isLarge(text) ? partPager() : nothing}
    ${findingList(summary && findings)}
    ${inspector(lens, { isOn: state.hideUnchanged, set: setHiding })}
    ${direction === "encode" && text !== "" ? dialects(text) : nothing}`;
}
