import { type Quick, startQuick } from "../engine/quick.js";
import { checked } from "./options.js";
import type { Codec } from "./types.js";

let quick: Quick | undefined;

const quickly: Quick = (text, direction, options) => {
  quick ??= startQuick();
  return quick(text, direction, options);
};

/** The `quick` module answers most calls, and `general` the rest. */
export function libraryCodec(general: Codec): Codec {
  return {
    encode: checked((text, options) => quickly(text, "encode", options) ?? general.encode(text, options)),
    decode: checked((text, options) => {
      const decoded = quickly(text, "decode", options);
      return decoded === undefined ? general.decode(text, options) : { text: decoded, problems: [] };
    }),
    trace: checked(general.trace),
  };
}
