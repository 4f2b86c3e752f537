// The two wasm modules: `light` for the first result, then `full`.

import fullUrl from "../../../generated/full_bg.wasm?url";
import * as light from "../../../generated/light.js";
import lightUrl from "../../../generated/light_bg.wasm?url";
import type { CodecBindings, FullBindings } from "../../library/bindings";
import { fetchAsset, lazy } from "../lazy";

/** Not `compileStreaming`, which fails on hosts that serve .wasm with the wrong MIME type. */
async function compile(url: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetchAsset(url)).arrayBuffer());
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

let restarts = 0;

/** Changes when objects in wasm memory stop being valid. */
export function generation(): number {
  return restarts;
}

/** After a trap, a module's memory is in an unknown state. */
export function restartModules(): void {
  restarts += 1;
  for (const bindings of [lightModule.value, fullModule.value?.bindings]) {
    bindings?.__wbg_reset_state();
  }
}

/** The smallest module that can work in `charset`, once it has loaded. */
export function codecFor(charset: string): CodecBindings | undefined {
  return charset === "UTF-8" ? lightModule.value : fullModule.request()?.bindings;
}
