// What the user says about a stretch of a link. Each change is a step of Undo.

import type { Mark, Span } from "../../engine/types";
import type { Host } from "../feature";

/** Without `meaning`, the stretch loses its mark. */
export function setMark(
  { input, rewrite }: Host,
  { start, end }: Span,
  meaning?: Pick<Mark, "isData">,
): void {
  // What an older mark covers on either side stays marked.
  const others = (input.choices.marks ?? [])
    .flatMap((mark) => [
      { ...mark, end: Math.min(mark.end, start) },
      { ...mark, start: Math.max(mark.start, end) },
    ])
    .filter((mark) => mark.start < mark.end);
  rewrite({
    choices: { ...input.choices, marks: meaning ? [...others, { start, end, ...meaning }] : others },
  });
}
