// dist/percentlens.html: the whole tool in one file. It is built after the site, with `--mode single`.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

const POLICY_PLACE = "<!-- policy -->";

/** It allows the file's own script and style, and no address at all. */
function policyFor(page: string): string {
  const hashOf = (tag: string): string => {
    const content = new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s").exec(page)?.[1] ?? "";
    return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
  };
  return `default-src 'none'; script-src ${hashOf("script")} 'wasm-unsafe-eval'; style-src ${hashOf("style")}; img-src data:; connect-src data:; worker-src blob:; base-uri 'none'; form-action 'none'`;
}

const standAlone: Plugin = {
  name: "stand-alone",
  enforce: "post",
  transformIndexHtml: (page) =>
    page.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, POLICY_PLACE),
  generateBundle: {
    // After the scripts and styles have been put inside.
    order: "post",
    handler(_, bundle) {
      const page = (bundle["index.html"] as { source: string }).source
        .replace(/<div id="needs-server".*?<\/div>/s, "")
        .replace(
          /(?<=rel="icon" href=")[^"]*/,
          `data:image/svg+xml,${encodeURIComponent(read("public/icon.svg"))}`,
        );
      const licenses = read("../dist/licenses.txt").replaceAll(/--!?>/g, "");
      delete bundle["index.html"];
      this.emitFile({
        type: "asset",
        fileName: "percentlens.html",
        source: `${page.replace(POLICY_PLACE, `<meta http-equiv="Content-Security-Policy" content="${policyFor(page)}">`)}<!--\n${licenses}-->\n`,
      });
    },
  },
};

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  publicDir: "www/public",
  logLevel: "warn",
  build: { emptyOutDir: false, copyPublicDir: false, modulePreload: false },
  resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
  // A page from a disk cannot start a module as a worker.
  worker: { format: "iife" },
  plugins: [viteSingleFile(), standAlone],
});
