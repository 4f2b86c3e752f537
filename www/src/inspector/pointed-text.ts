import { range } from "../engine/text";

/** One for all measuring: every range that lives on slows each later change to the page. */
let sharedRange: Range | undefined;

function probeRange(): Range {
  sharedRange ??= new Range();
  return sharedRange;
}

/** In pixels. It bridges the gap between two lines. */
const REACH = 5;

type Place = [node: Text, start: number, end: number];

function nearest(places: Place[], { clientX, clientY }: PointerEvent): Place | undefined {
  const distanceTo = ({ left, right, top, bottom }: DOMRect): number =>
    Math.max(0, left - clientX, clientX - right) + Math.max(0, top - clientY, clientY - bottom);
  const probe = probeRange();
  const distances = places.map(([node, start, end]) => {
    probe.setStart(node, start);
    probe.setEnd(node, end);
    return Math.min(...[...probe.getClientRects()].map(distanceTo));
  });
  return places[distances.indexOf(Math.min(REACH, ...distances))];
}

function characterAtPointer(event: PointerEvent): Place | undefined {
  const texts = [...(event.target as Element).childNodes].filter((node) => node instanceof Text);
  const stretches = texts.map((node): Place => [node, 0, node.length]);
  const [text] = nearest(stretches, event) ?? [];
  const characters = text ? range(0, text.length).map((at): Place => [text, at, at + 1]) : [];
  return nearest(characters, event);
}

/** The offset, in an element's text content, of the character under the pointer, if there is one. */
export function offsetAtPointer(element: Element, event: PointerEvent): number | undefined {
  const label = (event.target as Element).closest(".label");
  const [node, start = 0] = label ? [label] : (characterAtPointer(event) ?? []);
  if (!node) return undefined;
  const probe = probeRange();
  probe.setStart(element, 0);
  probe.setEnd(node, start);
  return probe.toString().length;
}
