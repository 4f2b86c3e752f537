/** The offset, in an element's text content, of the character under the pointer. */
export function offsetAtPointer(element: Element, { target, clientX, clientY }: PointerEvent): number {
  const before = new Range();
  before.setStart(element, 0);
  const label = (target as Element).closest(".label");
  const caret = document.caretPositionFromPoint?.(clientX, clientY);
  if (label) {
    before.setEndBefore(label);
  } else if (caret?.offsetNode instanceof Text && element.contains(caret.offsetNode)) {
    // A caret goes to the nearer side of a character, and so is one too far from its second half.
    const isPast = caret.offset > 0 && (caret.getClientRect()?.left ?? 0) > clientX;
    before.setEnd(caret.offsetNode, caret.offset - Number(isPast));
  }
  return before.toString().length;
}
