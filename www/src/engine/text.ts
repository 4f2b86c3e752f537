import type { Splice } from "./types.js";

/** The start of a text, never ending in half a surrogate pair. */
export function head(text: string, length: number): string {
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? length - 1 : length);
}

/** The start of a text, up to and with the code point at `offset`. */
export function through(text: string, offset: number): string {
  return text.slice(0, offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1));
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${head(text, length)}…` : text;
}

/** As a textarea holds it. */
export function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replaceAll(/\r\n?/g, "\n") : text;
}

/** The offset in `text` of an offset in its `withLineFeeds` form. */
export function offsetWithCrs(text: string, offset: number): number {
  let found = offset;
  for (let at = text.indexOf("\r\n"); at >= 0 && at < found; at = text.indexOf("\r\n", at + 2)) found += 1;
  return found;
}

/** Puts back the kinds of line break that `original` had before a textarea held it. */
export function withLineBreaksOf(original: string, edited: string): string {
  const breaks = original.match(/\r\n?|\n/g) ?? [];
  let count = 0;
  return edited.replaceAll("\n", () => breaks[count++] ?? breaks.at(-1) ?? "\n");
}

export function hex(value: number, width = 2): string {
  return value.toString(16).toUpperCase().padStart(width, "0");
}

export function codePointName(codePoint: number): string {
  return `U+${hex(codePoint, 4)}`;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

export function spliced(text: string, { start, end, replacement }: Splice): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** The splices are in order, and do not overlap. */
export function splicedAll(text: string, splices: Splice[]): string {
  const pieces = splices.map(
    ({ start, replacement }, at) => text.slice(splices[at - 1]?.end ?? 0, start) + replacement,
  );
  return pieces.join("") + text.slice(splices.at(-1)?.end ?? 0);
}

/** How many units match, up to `most`. Long strides come first, since a long text changes by little. */
function matchingLength(most: number, matches: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of [256, 1])
    while (length + stride <= most && matches(length, length + stride)) length += stride;
  return length;
}

/** The smallest splice that turns `old` into `changed`. */
export function spliceBetween(old: string, changed: string): Splice {
  const shorter = Math.min(old.length, changed.length);
  const start = matchingLength(shorter, (from, to) => old.startsWith(changed.slice(from, to), from));
  const kept = matchingLength(shorter - start, (from, to) =>
    old.endsWith(changed.slice(-to, changed.length - from), old.length - from),
  );
  return { start, end: old.length - kept, replacement: changed.slice(start, changed.length - kept) };
}
