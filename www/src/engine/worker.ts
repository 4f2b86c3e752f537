// Runs one task on a large text, away from typing. The page ends the worker afterwards, which
// is also the only way to give wasm memory back.

import { startTasks, type TaskName } from "./tasks";

export interface TaskRequest {
  module: WebAssembly.Module;
  name: TaskName;
  args: unknown[];
}

export type TaskReply = { value: unknown } | { failure: string } | { progress: number };

addEventListener("message", ({ data: { module, name, args } }: MessageEvent<TaskRequest>) => {
  let reply: TaskReply;
  try {
    const tasks = startTasks(module, (progress) => postMessage({ progress } satisfies TaskReply));
    reply = { value: Reflect.apply(tasks[name], undefined, args) };
  } catch (error) {
    reply = { failure: String(error) };
  }
  postMessage(reply);
});
