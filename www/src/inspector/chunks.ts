// How a long result is cut up. The cuts move with the text, so an edit changes only the chunks near it.

import { range } from "../engine/text";
import type { Run } from "../engine/types";

/** In steps. Up to this many, a result is one chunk. */
const WHOLE_LIMIT = 500;
/** Well apart from the usual length, so that typing and deleting at a limit does not cut again each time. */
const [SHORTEST, LONGEST] = [1 / 3, 4 / 3];

/** A stretch of steps. It stays the same object for as long as they stay the same. */
export interface Chunk {
  from: number;
  to: number;
  marked?: { litAt: number; runs: Run[] };
}

/** In indices of the new steps. Those before `from` are as they were, and those from `to` on have only moved. */
export interface Edit {
  from: number;
  at: number;
  to: number;
}

export const holds = ({ from, to }: Chunk, index: number): boolean => from <= index && index < to;

/** The steps in a chunk: enough for some 450 characters of result, since each cut leaves a short line. */
export function usualLength(charactersPerStep: number): number {
  return Math.min(300, Math.max(100, 450 / charactersPerStep));
}

function cut(from: number, to: number, usual: number): Chunk[] {
  const count = to - from > LONGEST * usual ? Math.ceil((to - from) / usual) : 1;
  const place = (number: number): number => from + Math.floor(((to - from) * number) / count);
  return range(0, count).map((number) => ({ from: place(number), to: place(number + 1) }));
}

export function cutWhole(count: number, usual: number): Chunk[] {
  return count <= WHOLE_LIMIT ? [{ from: 0, to: count }] : cut(0, count, usual);
}

/** The chunks of the `count` steps that an edit leaves. */
export function recut(old: Chunk[], edit: Edit, count: number, usual: number): Chunk[] {
  if (count <= WHOLE_LIMIT) return cutWhole(count, usual);
  const shortest = SHORTEST * usual;
  const growth = count - (old.at(-1)?.to ?? 0);
  const chunks: Chunk[] = [];
  let from = 0;
  for (const chunk of old) {
    // What is typed at a cut joins the chunk before it, where the selection already is.
    const shift = chunk.to > edit.at || (chunk.to === edit.at && growth > 0) ? growth : 0;
    const to = chunk.to + shift;
    if (to - from < shortest || (to < count && count - to < shortest)) continue;
    const isUntouched = from === chunk.from + shift && (chunk.to <= edit.from || from >= edit.to);
    chunks.push(...(isUntouched ? [Object.assign(chunk, { from, to })] : cut(from, to, usual)));
    from = to;
  }
  return from < count ? [...chunks, ...cut(from, count, usual)] : chunks;
}
