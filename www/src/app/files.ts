// Opening a text file, by the button or by dropping it.

import { html } from "lit-html";
import type { Words } from "../ui/language";
import { onPick } from "../ui/picker";
import type { App } from "./app";
import { controlText } from "./control-words";
import { charsetOptions } from "./options";
import type { Field, State } from "./state";
import { isTool, VIEWS } from "./views";

/** A BOM overrules `charset`. */
function readText(file: File, charset: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: reject,
    });
    reader.readAsText(file, charset);
  });
}

/** A U+FFFD may also be a character of the file itself. */
async function firstBadLine(file: File, charset: string, text: string): Promise<number | undefined> {
  const at = text.indexOf("\ufffd");
  if (at < 0) return undefined;
  try {
    new TextDecoder(charset, { fatal: true }).decode(await file.arrayBuffer());
    return undefined;
  } catch {
    return text.slice(0, at).split(/\r\n?|\n/).length;
  }
}

async function openFile(app: App, file: File, field: Field, charset = "UTF-8"): Promise<void> {
  // Hardly any character takes more than three bytes a UTF-16 unit.
  if (!app.editor.isWithinLimit(file.size / 3 - 1)) return;
  const text = await readText(file, charset);
  const badLine = await firstBadLine(file, charset, text);
  const open = async (): Promise<void> => {
    const picker = charset === "UTF-8" ? undefined : await charsetPicker(app, file, field, charset);
    const message: Words = () => html`${controlText().opened(file.name, badLine)} ${picker?.()}`;
    app.editor.open(field, text, [{ message }]);
  };
  if (!badLine) return open();
  const picker = await charsetPicker(app, file, field);
  const message: Words = () => html`${controlText().notIn(file.name, charset, badLine)} ${picker()}`;
  app.store.refuse(message, [{ label: () => controlText().openAnyway, run: open }]);
}

/** It stays after a choice, since many charsets read any file, rightly or not. */
async function charsetPicker(app: App, file: File, field: Field, chosen?: string): Promise<Words> {
  const { common, others } = (await app.engine.full.arrival).charsetNames();
  const names = { common: [...common, "UTF-16LE"], others: others.filter((name) => name !== "UTF-16LE") };
  const reopen = onPick(({ value }) => openFile(app, file, field, value));
  return () => html`<select id="file-charset" aria-label=${controlText().openAs} @keydown=${reopen} @change=${reopen}>
    <option disabled .selected=${!chosen}>${controlText().openAs}</option>${charsetOptions(names, chosen)}
  </select>`;
}

/** The box that last had the focus, or the second if only that one is still empty. */
function nextField({ view, field, text, other }: State): Field {
  const wantsOther = field === "other" || (text !== "" && other === "");
  return wantsOther && VIEWS[view].fields.includes("other") ? "other" : "text";
}

/** `target` is what the file was dropped on. */
export function receiveFile(app: App, file: File, target?: Element): void {
  const { state } = app.store;
  const field = target?.closest<HTMLElement>("[data-field]")?.dataset.field as Field | undefined;
  if (isTool(state.view)) openFile(app, file, field ?? nextField(state));
  else app.store.refuse(() => controlText().noPlaceForFile);
}
