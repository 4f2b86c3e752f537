// The Unicode names, as a table for the page. As wasm they would be over a third of the site;
// as text that leaves out what each name shares with the one before, they are half that size.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { say, unlessCurrent } from "./shell.mjs";
import { GENERATED } from "./wasm.mjs";

/** www/src/page/engine/names.ts reads this format. */
const BLOCK = 256;

/**
 * One line for each code point: a character whose code is 48 plus the length of the shared start,
 * then the rest. `#` stands for the code point in hex.
 * @param {(codePoint: number) => string | undefined} nameOf
 * @param {number} first
 * @returns {string}
 */
function writeBlock(nameOf, first) {
  let previous = "";
  const lines = Array.from({ length: BLOCK }, (_, offset) => {
    const codePoint = first + offset;
    const name = nameOf(codePoint)?.replace(`-${codePoint.toString(16).toUpperCase()}`, "-#");
    if (name === undefined) return "";
    let shared = 0;
    while (shared < name.length && name[shared] === previous[shared]) shared += 1;
    previous = name;
    return String.fromCharCode(48 + shared) + name.slice(shared);
  });
  return lines.join("\n").replace(/\n+$/, "");
}

export async function buildNames() {
  const module = `${GENERATED}/names_bg.wasm`;
  const product = `${GENERATED}/names.json`;
  const bindings = await import(pathToFileURL(resolve(GENERATED, "names.js")).href);
  unlessCurrent({ inputs: ["scripts/steps/names.mjs", module], product }, () => {
    say("Writing the table of character names");
    bindings.initSync({ module: readFileSync(module) });
    const blocks = Array.from({ length: 0x110000 / BLOCK }, (_, at) =>
      writeBlock(bindings.characterName, at * BLOCK),
    );
    writeFileSync(product, JSON.stringify(blocks));
  });
}
