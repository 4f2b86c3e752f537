// Which steps have a row in the progression.

/** A shorter run of unchanged characters is quicker to read than to open. */
const SHORTEST_FOLD = 10;

/** One step, or the unchanged steps that are folded into one row. */
export interface Row {
  index: number;
  length: number;
}

export interface Rows {
  count: number;
  at(row: number): Row;
  /** The row of a step or, if it is hidden, of the next one shown. */
  rowOf(index: number): number;
}

export function changedRows(changed: Uint32Array): Rows {
  return {
    count: changed.length,
    at: (row) => ({ index: changed[row] ?? 0, length: 1 }),
    rowOf: (index) => changed.findLastIndex((shown) => shown < index) + 1,
  };
}

/** Every step, with the long unchanged runs folded. A run is cut at `pinned`, and stays open if it holds one of `opened`. */
export function foldedRows(
  count: number,
  changed: Uint32Array,
  pinned: number,
  opened: number[],
  shortest = SHORTEST_FOLD,
): Rows {
  const folds: (Row & { row: number })[] = [];
  let saved = 0;
  const fold = (from: number, to: number): void => {
    if (to - from < shortest) return;
    folds.push({ index: from, length: to - from, row: from - saved });
    saved += to - from - 1;
  };
  for (let at = 0, from = 0; at <= changed.length; at += 1) {
    const to = changed[at] ?? count;
    if (to - from >= shortest && !opened.some((index) => from <= index && index < to)) {
      const isCut = from <= pinned && pinned < to;
      fold(from, isCut ? pinned : to);
      if (isCut) fold(pinned + 1, to);
    }
    from = to + 1;
  }
  return {
    count: count - saved,
    at(row) {
      const last = folds.findLast((one) => one.row <= row);
      if (last?.row === row) return { index: last.index, length: last.length };
      return { index: last ? last.index + last.length + row - last.row - 1 : row, length: 1 };
    },
    rowOf(index) {
      const last = folds.findLast((one) => one.index <= index);
      return last ? last.row + Math.max(0, index - last.index - last.length + 1) : index;
    },
  };
}
