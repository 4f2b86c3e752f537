// The functions that both entry points have.

import type { Call, CodecBindings } from "./bindings.js";
import type { Codec } from "./types.js";

export function codecOver(call: Call<CodecBindings>): Codec {
  return {
    encode: (text, options = {}) => call((wasm) => wasm.encode(text, options)),

    decode(text, options = {}) {
      const [decoded, problems] = call((wasm) => wasm.decode(text, options));
      return { text: decoded, problems };
    },

    trace: (text, options = {}) =>
      call((wasm) => {
        const tracer = new wasm.Tracer(text, options.direction ?? "encode", options, 0, text.length);
        const steps = tracer.steps(new Uint32Array(tracer.count).map((_, index) => index));
        tracer.free();
        return steps;
      }),
  };
}
