// Many lines as a table: line number, decoded line, problem.

import "./list.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { clip } from "../../../engine/text";
import type { Direction, Finding, FindingCode, Glance } from "../../../engine/types";
import type { FindingCommands } from "../../../findings/cards";
import { findingText } from "../../../findings/words";
import { showText } from "../../../marks/visible-text";
import { outlineView } from "../../../outline/view";
import { outlineText } from "../../../outline/words";
import type { Copy } from "../../../ui/actions";
import { downloadText } from "../../../ui/clipboard";
import { rowForKey, virtualTable } from "../../../ui/virtual-table";
import type { Answer, Host } from "../../feature";
import { type Filter, ListModel, type ListRow, type ShownList } from "./model";
import { listText } from "./words";

/** More than a row can show. */
const ROW_LENGTH = 300;

const titleOf = (code: FindingCode): string => findingText().codes[code].title;
const aside = (words: unknown): TemplateResult => html`<span class="aside">${words}</span>`;
const oneLine = (text: string): unknown => showText(clip(text, ROW_LENGTH));

function problemCell({ findings }: Glance, chosen: string | undefined): unknown {
  const problem = findings.find(({ severity }) => severity !== "note");
  if (chosen && (!problem || problem.evidence.kind === "charset"))
    return html`<span class="aside" data-charset>${listText().chosen(chosen)}</span>`;
  if (!problem) return nothing;
  const { code, severity, evidence } = problem;
  const isGuess = evidence.kind === "charset" && !evidence.declared;
  const isError = severity === "error" && !isGuess;
  return html`<span class="problem ${isError ? "error" : "warning"}" data-problem=${code}>${isGuess ? outlineText().guessed(evidence.charset) : titleOf(code)}</span>`;
}

function cells({ line, glance, charset, url }: ListRow): [text: unknown, remark: unknown] {
  if (url) {
    const [doubt] = url.doubts;
    const remark = doubt
      ? html`<span class="problem warning" data-problem=${doubt}>${titleOf(doubt)}</span>`
      : aside(url.text === line ? listText().worksAlready : nothing);
    return [oneLine(url.text), remark];
  }
  if (!glance) return [oneLine(line), url === null && line.trim() !== "" ? aside(listText().noUrl) : nothing];
  const { lead, text, isCut } = glance;
  return [
    html`<span class="around">${isCut[0] ? "… " : ""}${lead ? `${lead} ` : ""}</span><bdi>${oneLine(text)}</bdi><span class="around">${isCut[1] ? " …" : ""}</span>`,
    problemCell(glance, charset),
  ];
}

function table(model: ListModel, { rows, selected }: ShownList): TemplateResult {
  const text = listText();
  const { window, direction } = model;
  const current = selected?.row.index;
  const draw = (row: ListRow, number: number): TemplateResult => {
    const [shown, remark] = cells(row);
    const isSelected = row.index === current;
    return html`<div id="line-${row.index}" class="row ${isSelected ? "selected" : ""}" role="row" aria-rowindex=${number + 2} aria-selected=${isSelected} data-row=${row.index + 1}>
      <div role="gridcell" class="aside">${row.index + 1}</div><div role="gridcell" class="line">${shown}</div><div role="gridcell" class="remark" translate="yes">${remark}</div>
    </div>`;
  };
  return virtualTable({
    label: text.label,
    window,
    header: text.columns[direction].map((name) => html`<div role="columnheader">${name}</div>`),
    rows,
    keyOf: ({ index }) => index,
    draw,
    activeId: rows.some(({ index }) => index === current) ? `line-${current}` : undefined,
    onKey(event) {
      const target = rowForKey(event, model.selectedRow, window.count);
      if (target !== undefined) model.selectRow(target);
    },
    onSelect: (number) => model.selectRow(number),
  });
}

function filters(model: ListModel): unknown {
  const text = listText();
  const { host, survey, lines } = model;
  const button = (filter: Filter, label: string, kind = ""): TemplateResult =>
    html`<button type="button" class=${kind} data-filter=${filter} aria-pressed=${model.filter === filter} @click=${() => model.setFilter(filter)}>${label}</button>`;
  const kinds = survey?.kinds
    .toSorted(([, a], [, b]) => b.length - a.length)
    .map(([code, lines]) => button(code, text.kind(titleOf(code), lines.length), "quiet"));
  const problems = survey?.lines.length
    ? [button("problems", text.problems(survey.lines.length)), kinds]
    : aside(text.noProblems);
  return [button("all", text.all(lines.count)), survey ? problems : host.waiting(host.engine.progress)];
}

const copyOf = (model: ListModel): Copy => ({
  key: "lines",
  text: () => model.write(model.direction === "encode" ? "working" : "decoded"),
});

function bar(model: ListModel): TemplateResult {
  const text = listText();
  const { actions } = model.host;
  const download = async (): Promise<void> =>
    downloadText("decoded-lines.csv", await model.write("table"), "text/csv");
  return html`<div class="actions">${filters(model)}</div>
    <div class="actions">
      ${model.direction === "decode" ? actions.taskButton({ key: "table", label: text.download, work: download }) : nothing}
      ${actions.copyButton({ ...copyOf(model), label: text.copy[model.direction], isFirst: true })}
    </div>`;
}

/** A card's buttons act on its line, and its places are in that line. */
function commandsFor(model: ListModel, { index, line }: ListRow): FindingCommands {
  const { host, survey } = model;
  const { start } = model.lines.spanOf(index);
  const fixAll = ({ code, evidence }: Finding): unknown => {
    const charset = "charset" in evidence ? evidence.charset : undefined;
    const count = survey?.kinds.find(([known]) => known === code)?.[1].length ?? 0;
    const run = (): Promise<void> => host.actions.perform("fix-all", () => model.fixAll(code, charset));
    return count > 1
      ? html`<button type="button" data-fix="${code}-all" @click=${run}>${charset ? listText().fixAllIn(charset) : listText().fixAll(count)}</button>`
      : nothing;
  };
  return {
    ...host.findingCommands,
    applyFix: (fix) => model.fixLine(index, fix),
    showPlace: (place) => host.showPlace({ start: start + place.start, end: start + place.end }),
    moreFixes: fixAll,
    readAs: (charset) => model.chooseCharset(line, charset),
  };
}

function answer(model: ListModel, shown: ShownList): Answer {
  const text = listText();
  const { selected } = shown;
  const { survey } = model;
  const status = text.lines(text.formats[model.lines.format.kind ?? "lines"], model.lines.count);
  return {
    status,
    announcement: survey ? `${status}. ${text.problems(survey.lines.length)}` : status,
    body: html`<div class="card list"><div class="list-bar">${bar(model)}</div>${table(model, shown)}</div>
      ${selected?.findings?.draw(commandsFor(model, selected.row))}
      ${selected?.outline && outlineView(selected.outline, { actions: model.host.actions, chooseCharset: (_, charset) => model.chooseCharset(selected.row.line, charset) })}`,
    firstCopy: copyOf(model),
    foldsModes: true,
    hasFindings: true,
    isBusy: !survey,
    focus: selected && { source: selected.source, remark: text.selectedLine(selected.row.index + 1) },
  };
}

export function answerer(host: Host, direction: Direction): () => Answer {
  const model = new ListModel(host, direction);
  return () => answer(model, model.update());
}
