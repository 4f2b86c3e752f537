// Text with marked stretches. A keystroke replaces only the stretches that differ, and one without a
// mark gets no element, since each costs layout and paint. A template for each would do neither.

import { noChange, render } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { showText } from "./visible-text";

export interface Stretch {
  text: string;
  /** Without them, the text is not even searched for characters to label. */
  classes?: string;
}

function nodeFor({ text, classes }: Stretch): Node {
  if (classes === undefined) return new Text(text);
  const shown = showText(text);
  if (typeof shown === "string" && classes === "") return new Text(shown);
  const span = document.createElement("span");
  span.className = classes;
  if (typeof shown === "string") span.append(shown);
  else render(shown, span);
  return span;
}

class MarkedText extends Directive {
  #drawn: Stretch[] = [];

  render(_stretches: Stretch[]): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [stretches]: [Stretch[]]): typeof noChange {
    const old = this.#drawn;
    const isKept = (at: number): boolean =>
      old.at(at)?.text === stretches.at(at)?.text && old.at(at)?.classes === stretches.at(at)?.classes;
    const shorter = Math.min(old.length, stretches.length);
    let [before, after] = [0, 0];
    while (before < shorter && isKept(before)) before += 1;
    while (before + after < shorter && isKept(-1 - after)) after += 1;

    for (let count = before + after; count < old.length; count += 1) element.childNodes[before]?.remove();
    const next = element.childNodes[before] ?? null;
    for (const stretch of stretches.slice(before, stretches.length - after))
      element.insertBefore(nodeFor(stretch), next);
    this.#drawn = stretches;
    return noChange;
  }
}

/** Fills the element that it stands in, which must have no other content. */
export const markedText = directive(MarkedText);
