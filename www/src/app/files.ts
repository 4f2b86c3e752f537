// Opening a text file, by the button or by dropping it.

import type { Editor } from "./editor";
import type { Field, Store } from "./state";
import { isTool, VIEWS } from "./views";
import { appText } from "./words";

export class Files {
  constructor(
    private readonly store: Store,
    private readonly editor: Editor,
  ) {}

  /** The box that last had the focus, or the second if only that one is still empty. */
  get nextField(): Field {
    const { view, field, text, other } = this.store.state;
    const wantsOther = field === "other" || (text !== "" && other === "");
    return wantsOther && VIEWS[view].fields.includes("other") ? "other" : "text";
  }

  async open(file: File, field = this.nextField): Promise<void> {
    // No character takes more than three bytes a UTF-16 unit.
    if (!this.editor.isWithinLimit(file.size / 3 - 1)) return;
    let text: string;
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      return this.store.refuse(() => appText().notUtf8(file.name));
    }
    this.editor.open(field, text, [{ message: () => appText().opened(file.name) }]);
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
