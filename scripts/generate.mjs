// Sets up what is missing, then writes www/generated: the wasm modules, their types and the tables.

import { installPackages, installWasmTarget, requireNode } from "./steps/setup.mjs";
import { buildTables, buildWasm } from "./steps/wasm.mjs";

requireNode();
installWasmTarget();
installPackages();
buildWasm();
buildTables();
