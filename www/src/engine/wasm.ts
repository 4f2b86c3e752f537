import type * as full from "../../generated/full.js";
import type * as light from "../../generated/light.js";

/** The UTF-8 codec and the trace. */
export type CodecBindings = Omit<typeof light, "default" | "initSync">;
/** Those, and everything that needs large tables. */
export type FullBindings = Omit<typeof full, "default" | "initSync">;

export type Call<Bindings> = <Result>(work: (bindings: Bindings) => Result) => Result;

/**
 * Starts a module on first use. It is embedded as Base64 because that is the one way to load wasm
 * that needs no `await` and works in Node and in every bundler.
 */
export function embedded<Bindings extends CodecBindings & Pick<typeof light, "initSync">>(
  bindings: Bindings,
  dataUrl: string,
): Call<Bindings> {
  let isStarted = false;
  return (work) => {
    if (!isStarted) {
      const binary = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
      const module = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
      bindings.initSync({ module });
      isStarted = true;
    }
    try {
      return work(bindings);
    } catch (error) {
      // A trap leaves the module's memory in an unknown state.
      if (error instanceof WebAssembly.RuntimeError) bindings.__wbg_reset_state();
      throw error;
    }
  };
}
