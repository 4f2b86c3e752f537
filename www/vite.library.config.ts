import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  logLevel: "warn",
  build: {
    outDir: "package",
    minify: false,
    // Library mode embeds the wasm files as data: URLs.
    lib: { entry: { index: "src/library/index.ts", light: "src/library/light.ts" }, formats: ["es"] },
  },
});
