// A long table is not hundreds of tab stops: Tab visits one row, and the arrow keys choose which.

import type { UrlLevel } from "../../../../generated/types";
import { redraw } from "../../redraw";

const FEW_PARTS = 24;
let isRoving = false;
let activeRow: string | undefined;

function countParts({ parts }: UrlLevel): number {
  return parts.reduce((sum, { nested }) => sum + 1 + (nested ? countParts(nested) : 0), 0);
}

/** Call before drawing the rows. Returns whether the arrow keys are needed to reach them all. */
export function prepareRows(level: UrlLevel): boolean {
  isRoving = countParts(level) > FEW_PARTS;
  return isRoving;
}

export function rowTabIndex(id: string): number {
  return !isRoving || id === activeRow ? 0 : -1;
}

const rowOf = (event: Event): HTMLElement | null => (event.target as Element).closest("[data-row]");
const controlsOf = (row: Element): HTMLElement[] => [
  ...row.querySelectorAll<HTMLElement>("textarea, button:enabled"),
];

export function noteFocus(event: FocusEvent): void {
  activeRow = rowOf(event)?.dataset.row ?? activeRow;
  redraw();
}

export function moveBetweenRows(event: KeyboardEvent): void {
  const table = event.currentTarget as HTMLElement;
  const target = event.target as HTMLElement;
  const row = rowOf(event);
  if (event.isComposing || (!row && target !== table)) return;
  const isField = target instanceof HTMLTextAreaElement;
  if (event.key === "Enter" && isField && !event.shiftKey) event.preventDefault();
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  // In a field of several lines the caret reaches its end first.
  const isWrapped = isField && target.scrollHeight > 48;
  if (!step || (isWrapped && target.selectionStart !== (step < 0 ? 0 : target.value.length))) return;
  const rows = [...table.querySelectorAll("[data-row]")];
  const next = rows[row ? rows.indexOf(row) + step : 0];
  if (!next) return;
  event.preventDefault();
  const controls = controlsOf(next);
  (controls[row ? controlsOf(row).indexOf(target) : 0] ?? controls.at(-1))?.focus();
}
