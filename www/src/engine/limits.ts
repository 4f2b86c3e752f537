// All in UTF-16 units.

/** Longer input is refused. */
export const INPUT_LIMIT = 20_000_000;
/** Longer input is held outside the textarea, whose layout would take seconds, and goes to a worker. */
export const BOX_LIMIT = 100_000;
/** How much of a held text the results and the table show at a time. */
export const PART_SIZE = 20_000;
/** Chat and mail programs cut or refuse links well before browsers do. */
export const LINK_LIMIT = 32_000;
/** The longest text of a lesson's example. */
export const EXAMPLE_LIMIT = 200;
/** The most that is shown of a value outside the main results. */
export const DISPLAY_LIMIT = 4_000;

export function isLarge(text: string): boolean {
  return text.length > BOX_LIMIT;
}
