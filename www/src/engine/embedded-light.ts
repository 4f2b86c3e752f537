// The library's `light` module. The bundler embeds its wasm.

import * as bindings from "../../generated/light.js";
import module from "../../generated/light_bg.wasm?url";
import { type Codec, codecOver } from "./codec.js";
import { embedded, Wasm } from "./wasm.js";

export const codec: Codec = codecOver(new Wasm(bindings, () => embedded(module)));
