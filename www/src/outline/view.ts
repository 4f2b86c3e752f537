// The outline: the address, then a row for each parameter. With an editor, its values are fields.

import { onPick } from "../ui/picker";
import "./outline.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { clip } from "../engine/text";
import type { Entry, EntryCharset, Locator } from "../engine/types";
import { partName, partNames } from "../marks/part-name";
import { showClipped, showEncoded } from "../marks/visible-text";
import type { Actions } from "../ui/actions";
import { pager } from "../ui/pager";
import { type OutlineModel, PAGE_SIZE } from "./model";
import { moveBetweenRows } from "./row-focus";
import { type AddingRow, type EntryRow, isGroup, lastPart, type Row } from "./rows";
import { outlineText } from "./words";

export interface OutlineEditor {
  /** Each gives nothing where the row cannot be edited that way. */
  nameField(row: EntryRow, tabIndex: number): unknown;
  valueField(row: EntryRow, tabIndex: number): unknown;
  removeButton(row: EntryRow, tabIndex: number): unknown;
  addButton(locator: Locator, tabIndex: number): unknown;
}

export interface OutlineSetup {
  actions: Actions;
  /** For the first row: what applies to the whole. */
  buttons?: unknown;
  chooseCharset(locators: Locator[], charset: string): void;
  editor?: OutlineEditor;
  /** Rows to stand under a link's address. With `hasReading`, they take the place of its parameters. */
  readers?: { rows: unknown; hasReading: boolean };
}

function nameOf({ name, role, locator }: Entry): string {
  const part = lastPart(locator);
  const names: Partial<Record<Entry["role"], string>> = outlineText().roles;
  if (role === "part" && part) return partName(part);
  return name ?? names[role] ?? partNames()[role === "fragment" ? role : "text"];
}

const chip = (words: string, kind = ""): TemplateResult => html`<span class="chip ${kind}">${words}</span>`;

function charsetChip(model: OutlineModel, row: EntryRow, setup: OutlineSetup, read: EntryCharset): unknown {
  const { id, entry } = row;
  const { name, isGuess, guesses } = read;
  const text = outlineText();
  const { locator } = entry;
  const label = isGuess ? text.guessed(name) : name;
  if (!locator) return chip(label, "guess");
  const likely = guesses.filter(({ charset }) => charset !== name);
  const others = model.commonCharsets.filter(
    (charset) => charset !== name && !likely.some((guess) => guess.charset === charset),
  );
  const choose = onPick((select) => {
    setup.chooseCharset([locator], select.value);
    select.selectedIndex = 0;
  });
  // Where UTF-8 is plainly right, the picker shows only in the row at hand.
  const look = name !== "UTF-8" || likely.length > 0 ? "guess" : "spare";
  return html`<select class="chip ${look}" tabindex=${model.tabIndex(id)} aria-label="${text.charset}: ${nameOf(entry)}" @keydown=${choose} @change=${choose}>
    <option value=${name} selected>${label}</option>
    ${likely.map(({ charset, text }) => html`<option value=${charset}>${charset}: ${clip(text, 16)}</option>`)}
    <optgroup label=${text.otherCharsets}>${others.map((charset) => html`<option value=${charset}>${charset}</option>`)}</optgroup>
  </select>`;
}

function remarks(model: OutlineModel, row: EntryRow, setup: OutlineSetup): unknown[] {
  const text = outlineText();
  const { entry, depth, layers, isOpen, id } = row;
  const roleRemarks: Partial<Record<Entry["role"], string>> = text.remarks;
  const roleRemark = depth === 0 && roleRemarks[entry.role];
  const [packed] = entry.children;
  const guesses = entry.otherReadings;
  const isEscaped = entry.raw?.includes("%") && entry.children.length === 0;
  return [
    layers > 1 && isEscaped && entry === model.selected?.entry && chip(text.layers(layers)),
    entry.holds && depth === 0 && !isGroup(entry) && chip(text.holds(entry.holds)),
    entry.indented && chip("JSON"),
    roleRemark && chip(roleRemark),
    entry.omitted > 0 && chip(text.omitted),
    entry.hasProblems && chip(text.hasProblems, "bad"),
    packed?.role === "base64" &&
      html`<button type="button" class="chip opener" tabindex=${model.tabIndex(id)} aria-expanded=${isOpen} @click=${() => model.toggle(row)}>${packed.indented ? text.base64Json : packed.holds ? text.base64Url : text.base64Xml}</button>`,
    entry.charset && charsetChip(model, row, setup, entry.charset),
    guesses && entry.locator && charsetChip(model, row, setup, { name: "UTF-8", isGuess: false, guesses }),
    entry.hex && chip(text.bytes(entry.hex.length / 2)),
  ].filter(Boolean);
}

function shownValue({ entry, address }: EntryRow): unknown {
  if (entry.value === "" && !isGroup(entry))
    return html`<span class="aside">${entry.raw === null ? outlineText().noValue : outlineText().empty}</span>`;
  // Its line breaks are the page's own, so they get no label.
  if (entry.indented)
    return entry.indented.split("\n").map((line, at) => [at > 0 ? "\n" : "", showClipped(line)]);
  return showClipped(entry.hex ?? (address ?? entry).value);
}

function entryRow(model: OutlineModel, row: EntryRow, setup: OutlineSetup, isFirst: boolean): TemplateResult {
  const { id, entry, depth, isOpen } = row;
  const { actions, editor } = setup;
  const tabIndex = model.tabIndex(id);
  const name = nameOf(entry);
  const style = `--depth: ${Math.min(depth, 6)}`;
  const buttons = isFirst ? setup.buttons : nothing;
  if (isGroup(entry))
    return html`<div class="entry group"><strong>${name}</strong><div class="actions">${buttons}</div></div>`;
  const isSelected = row === model.selected;
  const isAddress = entry.role === "address";
  const select = (): void => {
    if (getSelection()?.isCollapsed !== false || editor) model.select(row);
  };
  const onFocus = (): void => {
    model.noteFocus(id);
    if (editor) select();
  };
  const label = isAddress ? showClipped(entry.value) : showClipped(name, 200);
  const nameCell =
    isAddress && isOpen !== undefined
      ? html`<button type="button" class="entry-name opener" tabindex=${tabIndex} aria-expanded=${isOpen} @click=${() => model.toggle(row)}>${label}</button>`
      : (editor?.nameField(row, tabIndex) ??
        html`<button type="button" class="entry-name" tabindex=${tabIndex} aria-pressed=${isSelected}>${name === "" ? outlineText().empty : label}</button>`);
  const isSpelled = editor && entry.raw && entry.raw !== entry.value;
  return html`<div class="entry ${entry.role} ${isSelected ? "selected" : ""} ${depth > 0 ? "nested" : ""}" data-entry=${id} .style=${style} @click=${select} @focusin=${onFocus}>
    <div class="entry-head" translate="no">${nameCell}</div>
    ${isAddress ? nothing : html`<div class="entry-value" translate="no">${editor?.valueField(row, tabIndex) ?? html`<div class="shown">${shownValue(row)}</div>`}</div>`}
    <div class="actions">
      ${isFirst && setup.buttons ? nothing : actions.copyButton({ key: id, subject: name, tabIndex, text: () => model.wholeValue(row) })}
      ${remarks(model, row, setup)} ${editor?.removeButton(row, tabIndex)}
      <span class="actions" @click=${(event: Event) => event.stopPropagation()}>${buttons}</span>
    </div>
    ${isSpelled ? html`<div class="as-typed"><span class="aside">${outlineText().asTyped}</span> <code translate="no">${showEncoded(entry.raw ?? "", 300)}</code></div>` : nothing}
  </div>`;
}

function addingRow(
  model: OutlineModel,
  { id, depth, additions }: AddingRow,
  editor?: OutlineEditor,
): unknown {
  const tabIndex = depth === 0 ? 0 : model.tabIndex(id);
  return html`<div class="entry adding actions" data-adding=${id} @focusin=${() => model.noteFocus(id)} .style=${`--depth: ${Math.min(depth, 6)}`}>${additions.map((locator) => editor?.addButton(locator, tabIndex))}</div>`;
}

export function outlineView(model: OutlineModel, setup: OutlineSetup): TemplateResult {
  const text = outlineText();
  const { rows, outline, page } = model;
  const first = rows[0] && "entry" in rows[0] ? rows[0] : undefined;
  const head = first && (first.entry.role === "address" || isGroup(first.entry)) ? first : undefined;
  const isShown = (row: Row): boolean =>
    !setup.readers?.hasReading || ("entry" in row && row.depth === 0 && row.entry.role === "fragment");
  const { total } = outline;
  const listed = text.listed(page * PAGE_SIZE + 1, Math.min(total, (page + 1) * PAGE_SIZE), total);
  return html`<div
      id="outline"
      class="card outline ${setup.editor ? "editable" : ""}"
      role="group"
      tabindex=${model.isRoving ? 0 : -1}
      aria-label=${text.label}
      @keydown=${moveBetweenRows}
    >
      ${head || !setup.buttons ? nothing : html`<div class="entry group"><strong>${text.kinds[outline.kind]}</strong><div class="actions">${setup.buttons}</div></div>`}
      ${head && entryRow(model, head, setup, true)} ${setup.readers?.rows}
      ${repeat(
        rows.slice(Number(Boolean(head))).filter(isShown),
        ({ id }) => id,
        (row) => ("entry" in row ? entryRow(model, row, setup, false) : addingRow(model, row, setup.editor)),
      )}
    </div>
    ${total > PAGE_SIZE ? pager(listed, page, Math.ceil(total / PAGE_SIZE), model.goToPage) : nothing}`;
}

/** How the text was read, in a few words. */
export function outlineSummary({ outline }: OutlineModel): string {
  const { kind, entries, total } = outline;
  const count = total > PAGE_SIZE ? total : entries.filter(({ role }) => role === "pair").length;
  return outlineText().summary(outlineText().kinds[kind], count);
}
