// The library against Chromium's own functions: 1 MB, string in and string out.

import { KINDS, reportRatios, sampleText } from "./common.mjs";

/**
 * Runs in the browser. The two sides take turns, so that a busy machine slows both.
 * @param {{ text: string, entry: string }} input
 * @returns {Promise<Record<"encode" | "decode", number>>}
 */
async function measure({ text, entry }) {
  const library = await import(entry);
  const encoded = encodeURIComponent(text);
  if (library.encode(text) !== encoded || library.decode(encoded).text !== text)
    throw new Error("wrong result");
  /** @type {(work: () => string) => number} */
  const time = (work) => {
    const start = performance.now();
    // Reading a unit makes the engine finish building the string.
    for (let round = 0; round < 5; round += 1) work().charCodeAt(1000);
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
  const results = [];
  for (const kind of KINDS) {
    results.push(await page.evaluate(measure, { text: sampleText(kind, 1e6), entry: "/package/index.js" }));
  }
  reportRatios(
    "encode against encodeURIComponent",
    results.map(({ encode }) => encode),
    1.5,
  );
  reportRatios(
    "decode against decodeURIComponent",
    results.map(({ decode }) => decode),
    1.2,
  );
  await page.close();
}
