// Practice: five broken links, to edit until a real application reads what was meant.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Journey, Server } from "../../../engine/types";
import { asReadBy, pieces, readingRows, readRow, target } from "../../../servers/view";
import { serverText } from "../../../servers/words";
import { disclosure } from "../../../ui/disclosure";
import type { Computed } from "../computed";
import { learnText } from "../words";
import { choices, Editable, type Example } from "./editable";

/**
 * `mended` is one right answer. Any link that the application reads alike is right too.
 * The model of PHP reads no path, so it would take any path as right.
 */
type Task = [application: Exclude<Server, "php">, broken: string, mended: string];

const TASKS = [
  ["express", "/search?q=Tom & Jerry&page=2", "/search?q=Tom%20%26%20Jerry&page=2"],
  ["django", "/jobs?skills=C++ or C#&city=Oslo", "/jobs?skills=C%2B%2B%20or%20C%23&city=Oslo"],
  ["flask", "/files/caf%25C3%25A9%2520menu.pdf", "/files/caf%C3%A9%20menu.pdf"],
  ["express", "/login?next=/cart?item=7&size=M&lang=en", "/login?next=%2Fcart%3Fitem%3D7%26size%3DM&lang=en"],
  ["tomcat", "/sale/50%;new?ids[]=7", "/sale/50%25%3Bnew?ids%5B%5D=7"],
] as const satisfies Task[];

/** The path, which has no name, and then each parameter. */
type Row = [name: string | null, texts: string[]];

const rowsOf = ({ segments, pairs }: Journey): Row[] => [
  [null, segments],
  ...pairs.map(([name, value]): Row => [name, [value]]),
];
const keysOf = (journey: Journey): string[] => rowsOf(journey).map((row) => JSON.stringify(row));
const readingOf = (journey?: Journey): string => (journey ? keysOf(journey).sort().join() : "");

const visible = (text: string): unknown =>
  text ? pieces([text.replaceAll(" ", "␣")]) : learnText().mend.empty;

/** What the application reads, with a mark on each row that `meant` does not have. */
function markedRows(journey: Journey, meant: Journey): TemplateResult[] {
  const unmatched = new Set(keysOf(meant));
  const mark = html`<span class="fault" data-not-meant>✗ ${learnText().mend.notMeant}</span>`;
  return rowsOf(journey).map(([name, texts]) => {
    const isMeant = unmatched.delete(JSON.stringify([name, texts]));
    return readRow(name === null ? serverText().path : visible(name), [
      texts.map(visible),
      isMeant ? "" : mark,
    ]);
  });
}

/** What was meant beside what the application reads from `link`, and whether they are the same. */
function attempt({ core }: Computed, [application, , mended]: Task, link: string): [TemplateResult, boolean] {
  const text = learnText().mend;
  const meant = core.journey(mended, { application }) as Journey;
  const got = core.journey(link, { application });
  // The remedy would give the answer away.
  if (got?.change) got.change.remedy = null;
  const isMended = readingOf(got) === readingOf(meant);
  const looksAlike = !isMended && readingOf(got).normalize() === readingOf(meant);
  const sent = got && readRow(serverText().browserSends, target(got.sent), got.refusal ? null : got.change);
  const read = got && (got.refusal ? readingRows(got, { application }) : markedRows(got, meant));
  const tables = html`<div class="mend">
    ${looksAlike ? html`<p data-looks-alike>${text.looksAlike}</p>` : nothing}
    <div><p class="stage-name">${text.got}</p><div class="card">${asReadBy(undefined, { application })}${got ? html`<dl class="read-by" data-got>${sent}${read}</dl>` : html`<p class="panel">${text.notALink}</p>`}</div></div>
    <div><p class="stage-name">${text.meant}</p><dl class="card read-by" data-meant>${markedRows(meant, meant)}</dl></div>
  </div>`;
  return [tables, isMended];
}

export const firstTask = (computed: Computed): TemplateResult =>
  html`<p>${target(TASKS[0][1])}</p>${attempt(computed, TASKS[0], TASKS[0][1])[0]}`;

export const mendExample: Example = (_sample, computed, host) => {
  // A link to the example holds the edited link, and the task's number from 1.
  const number = new Editable(host, "1", 1);
  const links = new Map<Task, Editable>(TASKS.map((task) => [task, new Editable(host, task[1])]));
  const drafts = new Map<Task, string>();
  return () => {
    const answer = host.fold("answer");
    const text = learnText().mend;
    const at = TASKS[Number(number.text) - 1] ? Number(number.text) - 1 : 0;
    const task = TASKS[at] as Task;
    const link = links.get(task) as Editable;
    drafts.set(task, link.text);
    const isMended = (one: Task): boolean => attempt(computed, one, drafts.get(one) ?? "")[1];
    const choose = (index: number): void => {
      const next = TASKS[index] as Task;
      answer.set(false);
      link.set(drafts.get(next) ?? next[1]);
      number.set(String(index + 1));
    };
    const label = (index: number): string =>
      text.link(index + 1) + (isMended(TASKS[index] as Task) ? " ✓" : "");
    return html`${choices(text.links, [...TASKS.keys()], { label, chosen: at, choose })}
      <p class="prose">${text.tasks[at]}</p>
      ${link.box(text.edit)}
      <p aria-live="polite" data-mended=${isMended(task)}>${isMended(task) ? `✓ ${TASKS.every(isMended) ? text.allMended : text.mended}` : text.notYet}</p>
      ${attempt(computed, task, link.text)[0]}
      ${isMended(task) ? nothing : disclosure(answer, text.showAnswer, () => target(task[2]))}`;
  };
};
