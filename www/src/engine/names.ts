// Unicode names, from the table that scripts/wasm-tools/src/tables.rs writes.

import tableUrl from "../../generated/names.json?url";
import { fetchAsset } from "./lazy";
import { hex } from "./text";

const BLOCK = 256;

function lookUp(blocks: string[], codePoint: number): string | undefined {
  const lines = blocks[Math.floor(codePoint / BLOCK)]?.split("\n") ?? [];
  if (!lines[codePoint % BLOCK]) return undefined;
  let name = "";
  for (const line of lines.slice(0, (codePoint % BLOCK) + 1)) {
    if (line !== "") name = name.slice(0, line.charCodeAt(0) - 48) + line.slice(1);
  }
  return name.replace("#", hex(codePoint));
}

export type NameOf = (codePoint: number) => string | undefined;

export async function loadNames(): Promise<NameOf> {
  const blocks: string[] = await (await fetchAsset(tableUrl)).json();
  return (codePoint) => lookUp(blocks, codePoint);
}
