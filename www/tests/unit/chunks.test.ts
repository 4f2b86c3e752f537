import { expect, test } from "vitest";
import { cutWhole, recut, usualLength } from "../../src/inspector/chunks";
import { seeded } from "./random";

test("after any edits, chunks cover every step once, and one that is kept holds what it held", () => {
  const below = seeded(2026);
  let made = 0;
  const newSteps = (length) => Array.from({ length }, () => made++);
  const steps = newSteps(3000);
  let chunks = cutWhole(steps.length, 300);
  const heldBy = ({ from, to }) => steps.slice(from, to).join();
  const faults = [];
  let kept = 0;
  for (let edit = 0; edit < 2000; edit += 1) {
    const held = new Map(chunks.map((chunk) => [chunk, heldBy(chunk)]));
    const at = below(2) ? below(steps.length + 1) : chunks[below(chunks.length)].to;
    const added = newSteps(below([2, 2, 700][below(3)]));
    steps.splice(at, below([2, 2, 1000][below(3)]), ...added);
    chunks = recut(chunks, { from: at, at, to: at + added.length }, steps.length, usualLength(1 + below(9)));

    if (chunks.map(heldBy).join() !== steps.join()) faults.push(`${edit}: not covered`);
    for (const chunk of chunks) {
      const length = chunk.to - chunk.from;
      if (length > 500 || (length < 33 && chunks.length > 1)) faults.push(`${edit}: ${length} steps`);
      if (held.has(chunk) && held.get(chunk) !== heldBy(chunk)) faults.push(`${edit}: out of date`);
      if (held.has(chunk)) kept += 1;
    }
  }
  expect(faults).toEqual([]);
  expect(kept).toBeGreaterThan(2000);
});
