// The licence notices of what ends up in the site. Vite writes those of the page's own imports.

import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { askCargo } from "./cargo.mjs";
import { WASM_TARGET } from "./setup.mjs";

/** @typedef {{ name: string, license: string, folder: string }} Dependency */

const DATA_CREDIT = `
## Unicode Character Database (Unicode-3.0)

The character names are Copyright Unicode, Inc., under the Unicode licence above.

## wordfreq (CC-BY-SA-4.0)

The charset guess uses letter frequencies counted from the word lists of wordfreq 3.1.1 by Robyn Speer,
whose data is under https://creativecommons.org/licenses/by-sa/4.0/
Those of Thai are counted from the Thai National Corpus, as PyThaiNLP lists it (CC0-1.0).
`;

/** @returns {Dependency[]} */
function linkedCrates() {
  const tree = askCargo([
    "tree",
    "-ppercentlens-wasm",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    "--target",
    WASM_TARGET,
  ]);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: Record<"name" | "version" | "license" | "manifest_path", string>[] }} */
  const { packages } = JSON.parse(
    askCargo(["metadata", "--format-version=1", "--filter-platform", WASM_TARGET]),
  );
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`) && name !== "percentlens-wasm")
    .map(({ name, license, manifest_path }) => ({ name, license, folder: dirname(manifest_path) }));
}

/**
 * Where a dependency offers MIT or Apache-2.0, MIT is taken.
 * @param {Dependency} dependency
 * @returns {string[]}
 */
function noticesOf({ folder, license }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright)/i.test(file));
  const offersMit = files.some((file) => /mit/i.test(file));
  const texts = files
    .filter((file) => !(offersMit && /apache/i.test(file)))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return texts.length > 0 ? texts : [`Licensed under ${license}; the package ships no notice of its own.`];
}

/** @param {string} file */
export function appendLicenses(file) {
  const serviceWorker = { name: "workbox", license: "MIT", folder: "node_modules/workbox-core" };
  /** @type {Map<string, string[]>} */
  const namesByNotice = new Map();
  for (const dependency of [...linkedCrates(), serviceWorker]) {
    for (const notice of noticesOf(dependency)) {
      namesByNotice.set(notice, [
        ...(namesByNotice.get(notice) ?? []),
        `${dependency.name} (${dependency.license})`,
      ]);
    }
  }
  for (const [notice, names] of namesByNotice)
    appendFileSync(file, `\n## ${names.join(", ")}\n\n${notice}\n`);
  appendFileSync(file, DATA_CREDIT);
}
