// Keystroke to paint. The page, a bare textarea and any other builds take turns, so that they meet the same machine.

import { quantile, sampleText } from "./common.mjs";
import { latenciesOf, openView, recordLatencies } from "./page.mjs";

/** The first turn only warms up. */
const TURNS = 4;
const KEYS = [..."a word, ", ...Array(8).fill("Backspace")];
/**
 * A finger holds a key for a while. Released at once, its keyup can arrive just after the paint, and
 * Chromium then holds back the message that stops the clock until the next frame.
 */
const HELD_MS = 45;

/** @typedef {[view: string, kind: string, bytes: number]} Cell */
/** @type {Cell[]} */
const CELLS = [100, 10_000].flatMap((bytes) => [
  ["encode", "English", bytes],
  ["encode", "Japanese", bytes],
  ["decode", "Japanese", bytes],
  ["url", "English", bytes],
  ["compare", "English", bytes],
]);

/**
 * @param {Cell} cell
 * @returns {string}
 */
function textFor([view, kind, bytes]) {
  const plain = sampleText(kind, bytes);
  if (view === "encode") return plain;
  return ((view === "decode" ? "" : "https://example.com/?q=") + encodeURIComponent(plain)).slice(0, bytes);
}

/**
 * Opens a view with the caret in the middle of a text, between two characters.
 * @param {import("./run.mjs").Bench} bench
 * @param {string} view
 * @param {string} text
 * @returns {Promise<import("./page.mjs").Page>}
 */
async function readyToType(bench, view, text) {
  const page = await openView(bench, view);
  if (view === "compare") await page.locator("#other").fill(text);
  await page.locator("#input").fill(text);
  const half = Math.floor(text.length / 2);
  const caret = Math.max(half, half + text.slice(half).search(/%E3|%20/));
  await page
    .locator("#input")
    .evaluate((/** @type {HTMLTextAreaElement} */ box, caret) => box.setSelectionRange(caret, caret), caret);
  await recordLatencies(page);
  return page;
}

/** @param {import("./run.mjs").Bench} bench */
export async function benchTyping(bench) {
  console.log(
    `Median ms from a key to its paint, in a window of ${bench.viewport.width} × ${bench.viewport.height}:`,
  );
  for (const cell of CELLS) {
    const [view, kind, bytes] = cell;
    const text = textFor(cell);
    const pages = new Map([["this page", await readyToType(bench, view, text)]]);
    for (const [folder, origin] of bench.otherBuilds)
      pages.set(folder, await readyToType({ ...bench, origin }, view, text));
    pages.set("bare textarea", await readyToType(bench, "bare", text));
    for (let turn = 0; turn < TURNS; turn += 1) {
      for (const page of pages.values())
        for (const key of KEYS) await page.keyboard.press(key, { delay: HELD_MS });
    }
    const medians = [];
    for (const [name, page] of pages) {
      const latencies = await latenciesOf(page, TURNS * KEYS.length);
      medians.push(`${name} ${quantile(latencies.slice(KEYS.length), 0.5).toFixed(1)}`);
      await page.close();
    }
    console.log(`     ${view}, ${kind}, ${bytes} B: ${medians.join(", ")}`);
  }
}
