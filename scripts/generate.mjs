// Sets up what is missing, then writes www/generated: the wasm modules, their types and the tables.

import { installPackages, installWasmTarget } from "./steps/setup.mjs";
import { buildTables, buildWasm } from "./steps/wasm.mjs";

installWasmTarget();
installPackages();
buildWasm();
buildTables();
