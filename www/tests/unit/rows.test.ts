import { expect, test, vi } from "vitest";
import { range } from "../../src/engine/text";
import { foldedRows } from "../../src/inspector/rows";
import { RowWindow } from "../../src/ui/virtual-table";
import { seeded } from "./random";

test("folded rows cover every step once, and never hide a changed or the selected one", () => {
  const below = seeded(12);
  let folds = 0;
  for (let round = 0; round < 300; round += 1) {
    const count = 1 + below(120);
    const changed = Uint32Array.from(range(0, count).filter(() => below(15) === 0));
    const pinned = below(count);
    const rows = foldedRows(count, changed, pinned, [below(3 * count)]);
    const all = range(0, rows.count).map(rows.at);
    expect(all.flatMap(({ index, length }) => range(index, index + length))).toEqual(range(0, count));
    for (const index of [...changed, pinned])
      expect(rows.at(rows.rowOf(index))).toEqual({ index, length: 1 });
    all.forEach(({ index, length }, row) => {
      expect(rows.rowOf(index + length - 1)).toBe(row);
    });
    folds += all.filter(({ length }) => length > 1).length;
  }
  expect(folds).toBeGreaterThan(300);
});

test("a table too tall for a browser still scrolls to its last row", () => {
  const redraw = vi.fn();
  const window = new RowWindow(redraw);
  window.resize(20_000_000);
  window.noteView(window.slots - 10, window.slots);
  expect(redraw).toHaveBeenCalledOnce();
  expect(window.rows.at(-1)).toBe(19_999_999);
  expect(window.slotsAbove + window.rows.length).toBe(window.slots);
});
