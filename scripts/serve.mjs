#!/usr/bin/env node
// Serves the built site on loopback: the `percentlens` command, and the last step of `npm start`.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const DEFAULT_PORT = 4173;
const USAGE = `Usage: percentlens [--port NUMBER]

Serves the percentlens page on this machine only. The port is --port, else $PORT,
else ${DEFAULT_PORT} or, if that is taken, any free one.`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

/** @returns {{ port?: string, help?: boolean }} */
function readArguments() {
  try {
    return parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    return fail(/** @type {Error} */ (error).message);
  }
}

const { port = process.env.PORT || undefined, help } = readArguments();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535))
  fail(`"${port}" is not a port number.`);

// `dev` reads the folder on each request, so that a rebuild shows without a restart.
const server = createServer(
  sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, etag: true }),
);
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`percentlens is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && port === undefined) server.listen(0, "127.0.0.1");
  else fail(`Cannot serve on port ${port ?? DEFAULT_PORT}: ${error.message}`);
});
server.listen(Number(port ?? DEFAULT_PORT), "127.0.0.1");
