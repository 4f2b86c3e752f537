// The library's `full` module. The bundler embeds its wasm.

import module from "../../generated/full_bg.wasm?url";
import { type Core, startCore } from "./core.js";
import { embedded } from "./wasm.js";

export const core: Core = startCore(() => embedded(module));
