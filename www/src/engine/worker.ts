// Runs one task on a large text, away from typing. The page ends the worker afterwards, which
// is also the only way to give wasm memory back.

import * as bindings from "../../../generated/full.js";
import { perform, type TaskName } from "./tasks";

export interface TaskRequest {
  module: WebAssembly.Module;
  name: TaskName;
  args: unknown[];
}

export type TaskReply = { value: unknown } | { failure: string };

addEventListener("message", ({ data: { module, name, args } }: MessageEvent<TaskRequest>) => {
  let reply: TaskReply;
  try {
    bindings.initSync({ module });
    reply = { value: perform(bindings, name, args) };
  } catch (error) {
    reply = { failure: String(error) };
  }
  postMessage(reply);
});
