// A large paste to the first result, against a bare textarea.

import { setTimeout } from "node:timers/promises";
import { KINDS, report, sampleText } from "./common.mjs";
import { latenciesOf, openView, readyToPaste, recordLatencies } from "./page.mjs";

/** A textarea can take minutes over a large paste. Giving up on it only understates the ratio. */
const PATIENCE_MS = 20_000;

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

/** @param {import("./run.mjs").Bench} bench */
export async function benchPasteOfLines(bench) {
  const text = "12345\n".repeat(15_000);
  const [ours, bare] = [await pasteLatency(bench, "encode", text), await pasteLatency(bench, "bare", text)];
  console.log(
    `     paste of 15,000 lines: ${ours.toFixed(0)} ms, and ${bare.toFixed(0)} ms in a bare textarea`,
  );
}
