// The `quick` module, which is embedded in the script. See crates/percentlens-quick.

import dataUrl from "../../generated/quick.wasm?url&inline";
import type { Direction, EncodeOptions, Mode } from "./types.js";
import { embedded } from "./wasm.js";

const MODES: Mode[] = ["component", "uri", "form", "rfc3986"];

const ROOM = 9 * 1024;

/** A UTF-16 unit can become three escapes. */
const LONGEST = ROOM / 9;

interface Exports {
  memory: WebAssembly.Memory;
  buffer(): number;
  convert(length: number, decodes: number, mode: number): number;
}

/** Gives nothing for a long text, one with a fault, or any option but a mode. */
export type Quick = (text: string, direction: Direction, options: EncodeOptions) => string | undefined;

/** The index of the mode, or -1 where the options ask for more than a mode. */
function modeOf(options: EncodeOptions): number {
  if (typeof options !== "object" || options === null) return -1;
  const { mode = "component", charset = "UTF-8", lowerHex, escapeAll, perLine, crlf } = options;
  return charset !== "UTF-8" || lowerHex || escapeAll || perLine || crlf ? -1 : MODES.indexOf(mode);
}

function quickOver({ exports }: WebAssembly.Instance): Quick {
  const { memory, buffer, convert } = exports as unknown as Exports;
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
  let bytes = new Uint8Array();
  // A view is emptied when the memory grows.
  const view = (): Uint8Array => {
    if (bytes.length === 0) bytes = new Uint8Array(memory.buffer, buffer(), ROOM);
    return bytes;
  };
  return (text, direction, options) => {
    const mode = modeOf(options);
    if (mode < 0 || typeof text !== "string" || text.length > LONGEST || !text.isWellFormed())
      return undefined;
    const length = convert(encoder.encodeInto(text, view()).written, Number(direction === "decode"), mode);
    return length < 0 ? undefined : decoder.decode(view().subarray(0, length));
  };
}

export const startQuick = (): Quick =>
  quickOver(new WebAssembly.Instance(new WebAssembly.Module(embedded(dataUrl))));

/** For the page. Before version 115, Chrome refuses to start a module synchronously there. */
export const loadQuick = async (): Promise<Quick> =>
  quickOver((await WebAssembly.instantiate(embedded(dataUrl))).instance);
