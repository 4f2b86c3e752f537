// Opening a text file, by the button or by dropping it.

import { html } from "lit-html";
import type { Engine } from "../engine/engine";
import type { Editor } from "./editor";
import { charsetOptions } from "./options";
import type { Field, Store } from "./state";
import { isTool, VIEWS } from "./views";
import { appText } from "./words";

export class Files {
  constructor(
    private readonly store: Store,
    private readonly editor: Editor,
    private readonly engine: Engine,
  ) {}

  /** The box that last had the focus, or the second if only that one is still empty. */
  get nextField(): Field {
    const { view, field, text, other } = this.store.state;
    const wantsOther = field === "other" || (text !== "" && other === "");
    return wantsOther && VIEWS[view].fields.includes("other") ? "other" : "text";
  }

  async open(file: File, field = this.nextField, charset = "UTF-8"): Promise<void> {
    // Hardly any character takes more than three bytes a UTF-16 unit.
    if (!this.editor.isWithinLimit(file.size / 3 - 1)) return;
    let text: string;
    try {
      text = new TextDecoder(charset, { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      return this.#askForCharset(file, field, charset);
    }
    const picker = charset === "UTF-8" ? undefined : await this.#picker(file, field, charset);
    this.editor.open(field, text, [{ message: () => html`${appText().opened(file.name)} ${picker?.()}` }]);
  }

  async #askForCharset(file: File, field: Field, tried: string): Promise<void> {
    const picker = await this.#picker(file, field);
    this.store.refuse(() => html`${appText().notIn(file.name, tried)} ${picker()}`);
  }

  /** It stays after a choice, since many charsets read any file, rightly or not. */
  async #picker(file: File, field: Field, chosen?: string): Promise<() => unknown> {
    const { common, others } = (await this.engine.full.arrival).charsetNames();
    const names = { common: [...common, "UTF-16LE"], others: others.filter((name) => name !== "UTF-16LE") };
    const reopen = ({ target }: { target: HTMLSelectElement }): Promise<void> =>
      this.open(file, field, target.value);
    return () => html`<select id="file-charset" aria-label=${appText().openAs} @change=${reopen}>
      <option disabled .selected=${!chosen}>${appText().openAs}</option>${charsetOptions(names, chosen)}
    </select>`;
  }

  /** A file dropped anywhere on the page is opened, not navigated to. */
  acceptDrops(): void {
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      const box = (event.target as Element).closest<HTMLElement>("[data-field]");
      if (isTool(this.store.state.view)) this.open(file, box?.dataset.field as Field | undefined);
      else this.store.refuse(() => appText().noPlaceForFile);
    });
  }
}
