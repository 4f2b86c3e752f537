// The three wasm modules: `light` for the first result, then `full` and `names`.

import fullUrl from "../../../generated/full_bg.wasm?url";
import * as light from "../../../generated/light.js";
import lightUrl from "../../../generated/light_bg.wasm?url";
import namesUrl from "../../../generated/names_bg.wasm?url";
import type { CodecBindings, FullBindings } from "../../library/bindings";
import { lazy } from "../lazy";

/** Not `compileStreaming`, which fails on hosts that serve .wasm with the wrong MIME type. */
async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export const lightModule = lazy<CodecBindings>(async () => {
  light.initSync({ module: await compile(lightUrl) });
  return light;
});

export const fullModule = lazy(async () => {
  const [bindings, module] = await Promise.all([import("../../../generated/full.js"), compile(fullUrl)]);
  bindings.initSync({ module });
  return { bindings: bindings as FullBindings, module };
});

export const namesModule = lazy(async () => {
  const [bindings, module] = await Promise.all([import("../../../generated/names.js"), compile(namesUrl)]);
  bindings.initSync({ module });
  return bindings;
});

let restarts = 0;

/** Changes when objects in wasm memory stop being valid. */
export function generation(): number {
  return restarts;
}

/** After a trap, a module's memory is in an unknown state. */
export function restartModules(): void {
  restarts += 1;
  for (const bindings of [lightModule.value, fullModule.value?.bindings, namesModule.value]) {
    bindings?.__wbg_reset_state();
  }
}

/** The smallest module that can work in `charset`, once it has loaded. */
export function codecFor(charset: string): CodecBindings | undefined {
  return charset === "UTF-8" ? lightModule.value : fullModule.request()?.bindings;
}
