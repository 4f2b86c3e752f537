// A pasted log, to its first rows and to its counts, beside a Python loop that only decodes it.

import { execFileSync } from "node:child_process";
import { report } from "./common.mjs";
import { openView, readyToPaste, watchMemory } from "./page.mjs";

const PYTHON_LOOP = `
import sys, time, urllib.parse
lines = sys.stdin.read().splitlines()
start = time.perf_counter()
decoded = [urllib.parse.unquote(line) for line in lines]
print(1000 * (time.perf_counter() - start))`;

const PATHS = [
  "/c++/intro?q=red+shoes&page=",
  "/wiki/%E6%9D%B1%E4%BA%AC%E9%A7%85?from=",
  "/static/app.min.js?v=",
  "/menu/cr%C3%A8me%20br%C3%BBl%C3%A9e/",
  "/login?next=%2Fcart%3Fid%3D",
];
const BROKEN = ["/find?word=%8B%9E%93s%89w&n=", "/docs/annual%2520report/", "/wiki/%E6%9D%B1%E4?n="];

/**
 * No two lines are alike, and one in 200 is broken.
 * @param {number} count
 * @returns {string}
 */
function log(count) {
  const line = (/** @type {number} */ at) => {
    const path = at % 200 === 7 ? BROKEN[at % BROKEN.length] : PATHS[at % PATHS.length];
    return `192.0.2.${at % 250} - - [02/Feb/2026:10:00:00 +0900] "GET ${path}${at} HTTP/1.1" 200 ${at % 9000} "-" "curl/8"`;
  };
  return Array.from({ length: count }, (_, at) => line(at)).join("\n");
}

/**
 * @param {import("./run.mjs").Bench} bench
 * @param {string} text
 * @returns {Promise<{ rows: number, counts: number, memory: number }>}
 */
async function measure(bench, text) {
  const page = await openView(bench, "decode");
  await readyToPaste(page, text);
  const grownBy = await watchMemory(bench.browser);
  const start = performance.now();
  const until = async (/** @type {string} */ selector) => {
    await page.waitForFunction((selector) => document.querySelector(selector), selector);
    return performance.now() - start;
  };
  await page.keyboard.press("Control+v");
  const [rows, counts] = [await until("[data-row]"), await until("[data-filter=problems]")];
  const memory = grownBy();
  await page.close();
  return { rows, counts, memory };
}

/** @param {import("./run.mjs").Bench} bench */
export async function benchLines(bench) {
  const text = log(100_000);
  const [small, large] = [await measure(bench, log(10_000)), await measure(bench, text)];
  const python = Number(execFileSync("python3", ["-c", PYTHON_LOOP], { input: text }));
  const name = `100,000 log lines (${(text.length / 1e6).toFixed(1)} MB)`;
  report(`${name}, first rows: ${large.rows.toFixed(0)} ms`, "at most 1000", large.rows <= 1000);
  report(
    `${name}, counts: ${large.counts.toFixed(0)} ms, ${(large.counts / python).toFixed(1)} times Python's ${python.toFixed(0)} ms`,
    "at most 3",
    large.counts <= 3 * python,
  );
  report(`${name}, memory: ${large.memory.toFixed(0)} MB`, "under 400", !(large.memory >= 400));
  report(
    `from 10,000 lines, time to the counts: ${(large.counts / small.counts).toFixed(1)} times`,
    "at most 12",
    large.counts <= 12 * small.counts,
  );
}
