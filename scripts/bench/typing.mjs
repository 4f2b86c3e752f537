// Keystroke to paint, and a large paste to the first result, against a bare textarea.

import { setTimeout } from "node:timers/promises";
import { KINDS, quantile, report, sampleText } from "./common.mjs";
import { latenciesOf, openView, readyToPaste, recordLatencies } from "./page.mjs";

const WARM_UP = 10;
const KEYSTROKES = 80;
/**
 * A finger holds a key for a while. Released at once, its keyup can arrive just after the paint, and
 * Chromium then holds back the message that stops the clock until the next frame.
 */
const HELD_MS = 60;
const BETWEEN_MS = 30;

/** @typedef {{ bytes: number, place: string, share: number, keys: string[] }} Typing */
/** @type {Typing[]} `share` is how far into the text the keys go. Those at the end keep its size. */
const TYPINGS = [
  { bytes: 100, place: "end", share: 1, keys: ["x", "Backspace"] },
  { bytes: 10_000, place: "end", share: 1, keys: ["x", "Backspace"] },
  { bytes: 10_000, place: "middle", share: 0.5, keys: [..."one more word, "] },
];
/** A textarea can take minutes over a large paste. Giving up on it only understates the ratio. */
const PATIENCE_MS = 20_000;

/**
 * @param {import("./run.mjs").Bench} bench
 * @param {string} view
 * @param {string} text
 * @param {Typing} typing
 * @returns {Promise<number>} the 95th percentile, in milliseconds
 */
async function keystrokeLatency(bench, view, text, { share, keys }) {
  const page = await openView(bench, view);
  if (view === "encode") await page.locator("[data-disclosure=dialects] summary").click();
  if (view === "compare") await page.locator("#other").fill(text);
  await page.locator("#input").fill(text);
  const characters = [...text];
  const caret = characters.slice(0, Math.round(characters.length * share)).join("").length;
  await page
    .locator("#input")
    .evaluate((/** @type {HTMLTextAreaElement} */ box, caret) => box.setSelectionRange(caret, caret), caret);
  await recordLatencies(page);
  for (let count = 0; count < WARM_UP + KEYSTROKES; count += 1) {
    await page.keyboard.press(keys[count % keys.length], { delay: HELD_MS });
    await page.waitForTimeout(BETWEEN_MS);
  }
  const latencies = await latenciesOf(page, WARM_UP + KEYSTROKES);
  await page.close();
  return quantile(latencies.slice(WARM_UP), 0.95);
}

/** @param {import("./run.mjs").Bench} bench */
export async function benchTyping(bench) {
  console.log(`In a window of ${bench.viewport.width} × ${bench.viewport.height}:`);
  for (const typing of TYPINGS) {
    const { bytes, place } = typing;
    for (const view of ["encode", "decode", "url", "compare"]) {
      const extras = [];
      for (const kind of KINDS) {
        const plain = sampleText(kind, bytes);
        const full =
          view === "encode"
            ? plain
            : (view === "decode" ? "" : "https://example.com/?q=") + encodeURIComponent(plain);
        const text = Buffer.from(full)
          .subarray(0, bytes)
          .toString()
          .replace(/\uFFFD$/, "");
        extras.push(
          (await keystrokeLatency(bench, view, text, typing)) -
            (await keystrokeLatency(bench, "bare", text, typing)),
        );
      }
      const each = extras.map((extra, at) => `${KINDS[at]} ${extra.toFixed(1)}`).join(", ");
      report(
        `keystroke in ${view}, at the ${place} of ${bytes} B, ms more than a textarea: ${each}`,
        "at most 17",
        Math.max(...extras) <= 17,
      );
    }
  }
}

/**
 * @param {import("./run.mjs").Bench} bench
 * @param {string} view
 * @param {string} text
 * @returns {Promise<number>} milliseconds
 */
async function pasteLatency(bench, view, text) {
  const page = await openView(bench, view);
  await readyToPaste(page, text);
  await recordLatencies(page);
  const [latency] = await Promise.race([
    page.keyboard.press("Control+v").then(() => latenciesOf(page, 1)),
    setTimeout(PATIENCE_MS, [PATIENCE_MS], { ref: false }),
  ]);
  const shown = view === "bare" ? undefined : await page.locator("[data-result=component]").textContent();
  if (shown !== undefined && !shown?.startsWith(encodeURIComponent([...text.slice(0, 20)][0])))
    throw new Error("no result");
  await page.close();
  return latency;
}

/** @param {import("./run.mjs").Bench} bench */
export async function benchPaste(bench) {
  for (const kind of KINDS) {
    const text = sampleText(kind, 1e7);
    const [ours, bare] = [await pasteLatency(bench, "encode", text), await pasteLatency(bench, "bare", text)];
    const result = `10 MB paste, ${kind}: ${bare === PATIENCE_MS ? "over " : ""}${(bare / ours).toFixed(1)} times sooner (${ours.toFixed(0)} ms against ${bare.toFixed(0)} ms)`;
    report(result, "at least 5", bare / ours >= 5);
  }
}
