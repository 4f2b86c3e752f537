import { noChange } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";

type Arguments = [token: unknown, act: (element: HTMLElement) => void];

class OnceDrawn extends Directive {
  #token: unknown;

  render(..._: Arguments): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [token, act]: Arguments): typeof noChange {
    if (token !== this.#token) queueMicrotask(() => act(element as HTMLElement));
    this.#token = token;
    return noChange;
  }
}

/** Acts on an element, after the drawing and before the paint, whenever `token` has changed. For scrolling and focus. */
export const onceDrawn = directive(OnceDrawn);
