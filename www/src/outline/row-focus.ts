// A long table is not hundreds of tab stops: Tab visits one row, and the arrow keys choose which.

/** The rows that can take the focus. */
const ROWS = "[data-entry], [data-adding]";
const controlsOf = (row: Element): HTMLElement[] => [
  ...row.querySelectorAll<HTMLElement>("textarea, select, button:enabled"),
];

export function moveBetweenRows(event: KeyboardEvent): void {
  const table = event.currentTarget as HTMLElement;
  const target = event.target as HTMLElement;
  const row = target.closest(ROWS);
  if (event.isComposing || target instanceof HTMLSelectElement || (!row && target !== table)) return;
  const isField = target instanceof HTMLTextAreaElement;
  if (event.key === "Enter" && isField && !event.shiftKey) event.preventDefault();
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  // In a field of several lines the caret reaches its end first.
  const isWrapped = isField && target.scrollHeight > 48;
  if (!step || (isWrapped && target.selectionStart !== (step < 0 ? 0 : target.value.length))) return;
  const rows = [...table.querySelectorAll(ROWS)];
  const next = rows[row ? rows.indexOf(row) + step : 0];
  if (!next) return;
  event.preventDefault();
  const controls = controlsOf(next);
  (controls[row ? controlsOf(row).indexOf(target) : 0] ?? controls.at(-1))?.focus();
}
