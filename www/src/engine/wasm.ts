// A wasm module's life: it starts on the first call, and starts again after a trap.

import type * as light from "../../generated/light.js";

export type Code = BufferSource | WebAssembly.Module;

export interface LightBindings extends Omit<typeof light, "default" | "initSync"> {
  initSync(options: { module: Code }): unknown;
}

/** The bindings' own errors have a `code`. A `RangeError` without one is the browser out of memory. */
function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || (error instanceof RangeError && !("code" in error));
}

export class Wasm {
  /** Changes when the objects in wasm memory stop being valid. */
  generation = 0;
  #isStarted = false;

  constructor(
    private readonly bindings: LightBindings,
    private readonly code: () => Code,
  ) {}

  call<Result>(work: (bindings: LightBindings) => Result): Result {
    if (!this.#isStarted) this.bindings.initSync({ module: this.code() });
    this.#isStarted = true;
    try {
      return work(this.bindings);
    } catch (error) {
      // A trap leaves the module's memory in an unknown state.
      if (isTrap(error)) {
        this.generation += 1;
        this.bindings.__wbg_reset_state();
      }
      throw error;
    }
  }
}

/** Base64 is the one way to load wasm that needs no `await`, and works in Node and in every bundler. */
export function embedded(dataUrl: string): Uint8Array<ArrayBuffer> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
