// The Encode and Decode views.

import { html, nothing, type TemplateResult } from "lit-html";
import { BOX_LIMIT, isLarge, PART_SIZE } from "../../engine/limits";
import type { Trace, TraceSource } from "../../engine/trace";
import type { Direction, Summary } from "../../engine/types";
import { inspector } from "../../inspector/inspector";
import { MODES, type ShownMode } from "../../inspector/modes";
import { type ResultRow, results, resultsOf } from "../../inspector/results";
import { codecText } from "../../inspector/words";
import { showEncoded } from "../../marks/visible-text";
import type { Copy } from "../../ui/actions";
import { downloadText } from "../../ui/clipboard";
import { checkbox } from "../../ui/fields";
import { pager } from "../../ui/pager";
import { commonText } from "../../ui/words";
import type { Feature, Host, Screen } from "../feature";
import { CodecModel, type ShownCodec } from "./model";
import { viewText } from "./words";

/** The whole result, also of a text that is shown in parts. */
function copyOf({ engine }: Host, { text, direction, options }: TraceSource, mode: ShownMode): Copy {
  return { key: mode, text: () => engine.run("convert", text, direction, { ...options, mode }) };
}

function resultActions(host: Host, source: TraceSource, row: ResultRow, first?: ShownMode): TemplateResult {
  const { direction, options } = source;
  const [mode = "component", ...aliases] = row.modes;
  const button = {
    ...copyOf(host, source, mode),
    subject: codecText().modes[mode],
    isDisabled: !row.hasResult,
  };
  const action = (name: string, label: string, use: (result: string) => void): TemplateResult => {
    const work = async (): Promise<void> => {
      const { text } = host.input;
      const result = await button.text();
      if (host.input.text === text) use(result);
    };
    return host.actions.taskButton({ ...button, key: `${name}-${mode}`, label, work });
  };
  // The result becomes the input of the opposite view, exactly as it is, and keeps its charset.
  const view = direction === "encode" ? "decode" : "encode";
  const carry = (text: string): void =>
    host.rewrite({ text, view, isNew: true, options, notice: () => viewText().carried });
  const download = (text: string): void => downloadText(`${direction}d-${mode}.txt`, text);
  return html`${action("carry", viewText().carry, carry)}
    ${isLarge(host.input.text) ? action("download", commonText().download, download) : nothing}
    ${host.actions.copyButton({ ...button, aliases, isFirst: mode === first })}`;
}

function partPager({ input, moveCaret }: Host, page: number): TemplateResult {
  const pageCount = Math.ceil(input.text.length / PART_SIZE);
  return pager(viewText().part(page + 1, pageCount), page, pageCount, (part) => moveCaret(part * PART_SIZE));
}

/** A wrong charset garbles a text without an error, so one that is not UTF-8 is always named. */
function charsetReminder({ setOptions }: Host, charset: string): TemplateResult {
  const text = viewText();
  return html`<p class="aside">
    ${text.charsetInForce(charset)}
    <button type="button" class="link" @click=${() => setOptions({ charset: "UTF-8" })}>${text.backToUtf8}</button>
  </p>`;
}

function counts(direction: Direction, summary: Summary | undefined): string {
  const text = viewText();
  if (!summary) return text.counting;
  return direction === "encode" ? text.counts(summary) : text.decodedCounts(text.counts(summary));
}

/** Under an answer the three modes are a line each, until they are opened. */
function modes(host: Host, { answer, inspection, summary, rows }: ShownCodec): TemplateResult {
  const text = viewText();
  const { source } = inspection.trace;
  const { isOpen, toggle } = host.fold("modes");
  const isFolded = answer?.foldsModes && !isOpen;
  const throws =
    isFolded && !answer.settled?.length && source.options.charset === "UTF-8" && summary?.throwsIn.length;
  const foot = html`<button type="button" class="quiet" aria-expanded=${isOpen} @click=${toggle}>${isOpen ? text.foldModes : text.unfoldModes}</button>
    ${throws ? html`<span class="use throws">${text.twoThrow}</span>` : nothing}`;
  return results(inspection, {
    throwsIn: summary?.throwsIn,
    actions: (row) => resultActions(host, source, row, answer ? answer.mode : "component"),
    isFolded,
    isGuessed: isFolded && answer.charset !== undefined,
    rows,
    foot: answer?.foldsModes ? foot : undefined,
  });
}

function hidingSwitch({ input, set }: Host, trace: Trace): TemplateResult {
  const label = codecText().hideUnchanged(trace.count - trace.changed.length);
  return html`${checkbox(label, input.hideUnchanged, (hideUnchanged) => set({ hideUnchanged }))}
    <span><span class="differs" aria-hidden="true">&emsp;</span> ${codecText().differs}</span>`;
}

function tableFoot(host: Host, { answer, inspection, stepped }: ShownCodec): TemplateResult {
  if (stepped === inspection) return hidingSwitch(host, inspection.trace);
  const leave = answer?.focus?.leave;
  return html`<span>${answer?.focus?.remark}</span>${leave && html`<button type="button" class="link" @click=${leave}>${viewText().showWhole}</button>`}`;
}

function screen(host: Host, shown: ShownCodec): Screen {
  const { answer, inspection, stepped, summary, findings } = shown;
  const { trace } = inspection;
  const { charset } = trace.source.options;
  const cards =
    findings && (summary || answer?.hasFindings)
      ? findings.draw({ ...host.findingCommands, ...answer?.commands })
      : host.waiting();
  const reminder = charset === "UTF-8" || answer?.charset ? nothing : charsetReminder(host, charset);
  const mode = answer?.mode ?? "component";
  const showsParts = isLarge(host.input.text) && (stepped === inspection || host.fold("modes").isOpen);
  return {
    firstCopy: answer?.firstCopy ?? (answer?.foldsModes ? undefined : copyOf(host, trace.source, mode)),
    isPending: answer === undefined || answer.isPending,
    charset: answer?.charset,
    row: answer?.row,
    status: answer?.foldsModes ? undefined : counts(trace.source.direction, summary),
    announcement:
      answer?.announcement ??
      viewText().announce(codecText().modes[mode], trace.output(mode, 0, 30), findings?.count ?? 0),
    body: html`${answer?.body} ${answer?.foldsModes ? [reminder, cards] : nothing} ${modes(host, shown)}
      ${answer?.foldsModes ? nothing : reminder} ${showsParts ? partPager(host, shown.part) : nothing}
      ${answer?.foldsModes ? nothing : cards}
      ${host.secondary(() => inspector(stepped, tableFoot(host, shown)))}
      ${answer?.foot}`,
  };
}

/** The three results of a short text, unmarked, while the module that traces it is on its way. */
function quickScreen(host: Host, direction: Direction): Screen {
  const { text, options } = host.input;
  const outputs = MODES.map((mode) => host.engine.quick.value?.(text, direction, { ...options, mode }));
  if (outputs.includes(undefined)) return { body: host.waiting(), isPending: true };
  const output = (mode: ShownMode): string => outputs[MODES.indexOf(mode)] ?? "";
  const draw = (mode: ShownMode): TemplateResult =>
    html`<div class="result-text" data-result=${mode} translate="no">${showEncoded(output(mode), BOX_LIMIT)}</div>`;
  const actions = ({ modes: [mode = "component"] }: ResultRow): TemplateResult =>
    host.actions.copyButton({
      key: mode,
      subject: codecText().modes[mode],
      isFirst: mode === "component",
      text: () => output(mode),
    });
  return {
    firstCopy: copyOf(host, { text, direction, options }, "component"),
    isPending: true,
    body: html`${resultsOf({ direction, options, draw }, { throwsIn: [], actions })}${host.waiting()}`,
  };
}

export function codecFeature(direction: Direction): Feature {
  return (host) => {
    const model = new CodecModel(host, direction);
    return () => {
      const shown = model.update();
      return shown ? screen(host, shown) : quickScreen(host, direction);
    };
  };
}
