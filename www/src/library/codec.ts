import { codec as light } from "../engine/embedded-light.js";
import { type Quick, startQuick } from "../engine/quick.js";
import { checked } from "./options.js";
import type { Codec } from "./types.js";

let quick: Quick | undefined;

const quickly: Quick = (text, direction, options) => {
  quick ??= startQuick();
  return quick(text, direction, options);
};

/** The smallest module that can answer a call is the fastest too. `anyCharset` gets the calls that name a charset. */
export function libraryCodec(anyCharset: Codec = light): Codec {
  const moduleFor = (options?: { charset?: string }): Codec =>
    /^utf-?8$/i.test(options?.charset ?? "utf-8") ? light : anyCharset;
  return {
    encode: checked(
      (text, options) => quickly(text, "encode", options) ?? moduleFor(options).encode(text, options),
    ),
    decode: checked((text, options) => {
      const decoded = quickly(text, "decode", options);
      return decoded === undefined
        ? moduleFor(options).decode(text, options)
        : { text: decoded, problems: [] };
    }),
    trace: checked((text, options) => moduleFor(options).trace(text, options)),
  };
}
