// `npm run dev`: serves the page from its source, and rebuilds and reloads it on a change.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import "./generate.mjs";

// Only now is it installed.
const { createServer } = await import("vite");

const server = await createServer({
  configFile: "www/vite.site.config.ts",
  logLevel: "info",
  server: {
    host: "127.0.0.1",
    watch: { ignored: ["**/target/**", "**/.cache/**", "**/dist/**", "**/www/package/**"] },
  },
  optimizeDeps: { entries: ["index.html"] },
  plugins: [
    {
      name: "without-content-security-policy",
      // Vite's dev server adds inline styles, which the policy forbids.
      transformIndexHtml: (page) => page.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, ""),
    },
  ],
});

server.watcher.on("all", (_, path) => {
  if (!path.startsWith(resolve("crates")) || !/\.(rs|toml)$/.test(path)) return;
  // In a process of its own, because a failed step ends the process.
  const { status } = spawnSync(process.execPath, ["scripts/generate.mjs"], { stdio: "inherit" });
  if (status === 0) server.ws.send({ type: "full-reload" });
});

await server.listen();
server.printUrls();
