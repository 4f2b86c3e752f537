/** Which step of a trace is selected. */
export class Selection {
  /** The step last picked. A new object is a new pick, which is scrolled to even if it is the same step. */
  pick = { index: 0 };
  #hovered: number | undefined;
  #count = 0;

  constructor(private readonly onChange: () => void) {}

  get pinned(): number {
    return Math.max(0, Math.min(this.pick.index, this.#count - 1));
  }

  /** The step that is lit: the one under the pointer, or else the one last picked. */
  get lit(): number {
    return this.#hovered ?? this.pinned;
  }

  /** The steps are others now. */
  reset(count: number): void {
    this.#count = count;
    this.#hovered = undefined;
  }

  /** For the page's own moves, which are part of a change that is about to be drawn. */
  pin(index: number): void {
    this.pick = { index };
    this.#hovered = undefined;
  }

  select(index: number): void {
    this.pin(index);
    this.onChange();
  }

  /** Follows the mouse. Not on `pointerover`, which also fires when text moves under a resting pointer. */
  followPointer({ type, pointerType, buttons }: PointerEvent, indexUnder: () => number | undefined): void {
    const hasLeft = type === "pointerleave";
    if (buttons !== 0 || !(hasLeft || pointerType === "mouse")) return;
    const last = this.#hovered;
    this.#hovered = hasLeft ? undefined : indexUnder();
    if (this.#hovered !== last) this.onChange();
  }
}
