// Ctrl+Enter, which copies the first answer.

import type { Screen } from "../features/feature";
import type { Copy } from "../ui/actions";
import { commonText } from "../ui/words";
import type { App } from "./app";
import { BOX_IDS } from "./input-box";
import { isTool, textsOf } from "./views";

export class FirstCopy {
  #screen: Pick<Screen, "firstCopy" | "isPending"> = {};
  /** A press that waits for the answer to this text. */
  #waiting: { text: string; give(copy?: Copy): void } | undefined;

  constructor(private readonly app: App) {}

  /** Call with each screen that is drawn. */
  note({ firstCopy, isPending }: Screen): void {
    this.#screen = { firstCopy, isPending };
    const isSameText = this.#waiting?.text === this.app.store.state.text;
    if (isPending && isSameText) return;
    this.#waiting?.give(isSameText ? firstCopy : undefined);
    this.#waiting = undefined;
  }

  /** It selects the input too, so that the next paste replaces it. */
  onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    const { store, painter } = this.app;
    const { firstCopy, isPending } = this.#screen;
    // On a link the keys open a new tab. A view's tab would open there without the text.
    const isOnLink = event.target instanceof HTMLAnchorElement && !event.target.closest("nav.views");
    if (isOnLink || !isTool(store.state.view) || !(firstCopy || isPending)) return;
    event.preventDefault();
    if (textsOf(store.state).text === "") return;
    // The layout that a pause would bring has the answer.
    store.update({ isTyping: false });
    painter.afterDraw(() => {
      this.#copy();
      const box = document.getElementById(BOX_IDS.text) as HTMLTextAreaElement;
      box.focus();
      box.select();
    });
  }

  #copy(): void {
    const { firstCopy, isPending } = this.#screen;
    const subject = commonText().firstAnswer;
    if (isPending) {
      this.#waiting?.give();
      const later = new Promise<Copy | undefined>((give) => {
        this.#waiting = { text: this.app.store.state.text, give };
      });
      this.app.actions.copyLater(later, subject);
    } else if (firstCopy) this.app.actions.copy(firstCopy, subject);
  }
}
