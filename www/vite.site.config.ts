import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  publicDir: "www/public",
  logLevel: "warn",
  build: {
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
  },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      // `offline.ts` registers the service worker, and decides when a new one takes over.
      injectRegister: false,
      registerType: "prompt",
      includeManifestIcons: false,
      manifest: {
        name: "percentlens",
        short_name: "percentlens",
        description: "A URL encoder and decoder that shows every byte",
        theme_color: "#faf9f6",
        background_color: "#faf9f6",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,json,svg}"],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // Other pages may live under the same path.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
