// The library against Chromium's own functions, string in and string out: 1 MB, and a few words.

import { KINDS, reportRatios, sampleText } from "./common.mjs";

/** @typedef {Record<"encode" | "decode", number>} Ratios */

const ENTRY = "/package/index.js";
const SHORT_CHARACTERS = 20;
/** @type {[name: keyof Ratios, target: number][]} */
const TARGETS = [
  ["encode", 1.5],
  ["decode", 1.2],
];

/**
 * Runs in the browser. The two sides take turns, so that a busy machine slows both.
 * @param {{ text: string, calls: number, entry: string }} input
 * @returns {Promise<Ratios>}
 */
async function measure({ text, calls, entry }) {
  const library = await import(entry);
  const encoded = encodeURIComponent(text);
  if (library.encode(text) !== encoded || library.decode(encoded).text !== text)
    throw new Error("wrong result");
  /** @type {(work: () => string) => number} */
  const time = (work) => {
    const start = performance.now();
    // Reading a unit makes the engine finish building the string.
    for (let round = 0; round < calls; round += 1) work().charCodeAt(10);
    return performance.now() - start;
  };
  /** @type {(theirs: () => string, ours: () => string) => number} */
  const ratio = (theirs, ours) =>
    Array.from({ length: 31 }, () => time(theirs) / time(ours))
      .slice(10)
      .sort((a, b) => a - b)[10];
  return {
    encode: ratio(
      () => encodeURIComponent(text),
      () => library.encode(text),
    ),
    decode: ratio(
      () => decodeURIComponent(encoded),
      () => library.decode(encoded).text,
    ),
  };
}

/** @param {import("./run.mjs").Bench} bench */
export async function benchCodec({ browser, origin }) {
  const page = await browser.newPage();
  await page.goto(`${origin}/bare`);
  const long = [];
  const short = [];
  for (const kind of KINDS) {
    long.push(await page.evaluate(measure, { text: sampleText(kind, 1e6), calls: 5, entry: ENTRY }));
    const word = [...sampleText(kind, 1)].slice(0, SHORT_CHARACTERS).join("");
    short.push(await page.evaluate(measure, { text: word, calls: 20_000, entry: ENTRY }));
  }
  for (const [name, target] of TARGETS) {
    reportRatios(
      `${name} against ${name}URIComponent`,
      long.map((ratios) => ratios[name]),
      target,
    );
    const costs = short.map((ratios, at) => `${KINDS[at]} ${(1 / ratios[name]).toFixed(1)}`);
    console.log(`     on ${SHORT_CHARACTERS} characters, times the browser's cost: ${costs.join(", ")}`);
  }
  await page.close();
}
