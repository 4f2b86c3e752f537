// What the page benchmarks share: opening the page, pasting, and timing up to the next paint.

import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Opens a view with everything loaded, or the bare textarea.
 * @param {import("./run.mjs").Bench} bench
 * @param {string} view
 * @returns {Promise<Page>}
 */
export async function openView({ browser, origin, viewport }, view) {
  const page = await browser.newPage({
    viewport,
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  page.setDefaultTimeout(300_000);
  await page.goto(view === "bare" ? `${origin}/bare` : `${origin}/#view=${view}`, {
    waitUntil: "networkidle",
  });
  return page;
}

/**
 * Collects, in `window.latencies`, the time from each key press to the end of the frame that shows its effect.
 * @param {Page} page
 */
export async function recordLatencies(page) {
  await page.evaluate(() => {
    /** @type {number[]} */
    const latencies = [];
    Object.assign(window, { latencies });
    addEventListener("keydown", ({ key, timeStamp }) => {
      if (key === "Control") return;
      // A message posted in a frame callback is handled after that frame's layout and paint.
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => latencies.push(performance.now() - timeStamp);
        channel.port2.postMessage(null);
      });
    });
  });
}

/**
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<number[]>}
 */
export async function latenciesOf(page, count) {
  await page.waitForFunction((count) => Reflect.get(window, "latencies").length >= count, count);
  return page.evaluate(() => Reflect.get(window, "latencies"));
}

/**
 * Puts a text on the clipboard and selects a box's content, so that only the paste itself remains.
 * @param {Page} page
 * @param {string} text
 * @param {string} [box]
 */
export async function readyToPaste(page, text, box = "#input") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator(box).selectText();
  await page.locator(box).focus();
}

/**
 * Starts watching the renderers, whose memory includes the workers'. It needs Linux's /proc.
 * @param {import("@playwright/test").Browser} browser
 * @returns {Promise<() => number>} gives the growth of the peak since then, in MB
 */
export async function watchMemory(browser) {
  if (process.platform !== "linux") return () => Number.NaN;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  // Writing 5 there resets a process's peak.
  for (const id of ids) writeFileSync(`/proc/${id}/clear_refs`, "5");
  /** @type {(id: number) => number} */
  const peak = (id) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1] ?? 0) / 1024;
  const before = ids.map(peak);
  return () => Math.max(...ids.map((id, at) => peak(id) - before[at]));
}
