import { readFileSync } from "node:fs";

/** @type {Record<string, string>} */
const SENTENCES = JSON.parse(
  readFileSync(new URL("../../crates/percentlens/benches/texts.json", import.meta.url), "utf8"),
);
export const KINDS = Object.keys(SENTENCES);

/**
 * @param {string} unit
 * @param {number} bytes in UTF-8
 * @returns {string}
 */
export function repeated(unit, bytes) {
  return unit.repeat(Math.max(1, Math.floor(bytes / Buffer.byteLength(unit))));
}

/**
 * @param {string} kind
 * @param {number} bytes in UTF-8
 * @returns {string}
 */
export function sampleText(kind, bytes) {
  return repeated(SENTENCES[kind], bytes);
}

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 * @returns {number}
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/**
 * Prints one ratio for each kind of text, and their geometric mean.
 * @param {string} what
 * @param {number[]} ratios
 * @param {number} target
 */
export function reportRatios(what, ratios, target) {
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  const each = ratios.map((ratio, at) => `${KINDS[at]} ${ratio.toFixed(2)}`).join(", ");
  report(`${what}: ${mean.toFixed(2)} times (${each})`, `at least ${target}`, mean >= target);
}

/**
 * @param {string} result
 * @param {string} target
 * @param {boolean} isMet
 */
export function report(result, target, isMet) {
  console.log(`${isMet ? "ok  " : "MISS"} ${result}; target: ${target}`);
}
