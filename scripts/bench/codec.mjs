// The library against the built-in functions, string in and string out: 1 MB in Chromium, and a few words in Node.

import { KINDS, reportRatios, sampleText } from "./common.mjs";

/** @typedef {Record<"encode" | "decode", number>} Ratios */

const ENTRY = "/package/index.js";
const SHORT_CHARACTERS = 20;
/** @type {[name: keyof Ratios, long: number, short: number][]} */
const TARGETS = [
  ["encode", 1.5, 0.24],
  ["decode", 1.2, 0.5],
];

/**
 * Runs in the browser too. The two sides take turns, so that a busy machine slows both.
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
    short.push(await measure({ text: word, calls: 20_000, entry: "percentlens" }));
  }
  for (const [name, longTarget, shortTarget] of TARGETS) {
    const what = `${name} against ${name}URIComponent`;
    reportRatios(
      `${what}, 1 MB`,
      long.map((ratios) => ratios[name]),
      longTarget,
    );
    reportRatios(
      `${what}, ${SHORT_CHARACTERS} characters`,
      short.map((ratios) => ratios[name]),
      shortTarget,
    );
  }
  await page.close();
}
