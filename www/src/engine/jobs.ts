// Runs tasks: at once on ordinary text, in a worker on large text.

import { isLarge } from "../limits";
import { redraw } from "../redraw";
import { codecFor, fullModule } from "./modules";
import { isCodecTask, perform, type TaskArgs, type TaskName, type TaskResult } from "./tasks";
import type { TaskReply, TaskRequest } from "./worker";

interface Job {
  args: unknown[];
  reply?: TaskReply;
  /** Only a job in a worker has one. */
  stop?: AbortController;
}

const jobs = new Map<TaskName, Job>();
const wanted = new Set<TaskName>();

function needsWorker(args: unknown[]): boolean {
  return args.some((arg) => typeof arg === "string" && isLarge(arg));
}

function isSame(a: unknown, b: unknown): boolean {
  return typeof a === "object" ? JSON.stringify(a) === JSON.stringify(b) : a === b;
}

function bindingsFor(name: TaskName, args: unknown[]): object | undefined {
  if (!isCodecTask(name)) return fullModule.value?.bindings;
  const [, , options] = args as TaskArgs<"summarize">;
  return codecFor(options?.charset ?? "UTF-8");
}

async function inWorker(name: TaskName, args: unknown[], signal?: AbortSignal): Promise<unknown> {
  const { module } = await fullModule.load();
  // Copying the text to the worker can wait until the first result is on screen.
  await new Promise((resolve) => setTimeout(resolve, 30));
  signal?.throwIfAborted();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", reject);
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<TaskReply>) =>
      "value" in data ? resolve(data.value) : reject(new Error(data.failure));
    worker.postMessage({ module, name, args } satisfies TaskRequest);
  }).finally(() => worker.terminate());
}

/** For an action, such as copying. */
export async function run<Name extends TaskName>(
  name: Name,
  ...args: TaskArgs<Name>
): Promise<TaskResult<Name>> {
  if (needsWorker(args)) return (await inWorker(name, args)) as TaskResult<Name>;
  const bindings = bindingsFor(name, args) ?? (await fullModule.load()).bindings;
  return perform(bindings, name, args) as TaskResult<Name>;
}

/**
 * For drawing: the result for exactly these arguments, or nothing while it is on its way. An
 * earlier result is never given, so nothing stale can be shown.
 */
export function compute<Name extends TaskName>(
  name: Name,
  ...args: TaskArgs<Name>
): TaskResult<Name> | undefined {
  wanted.add(name);
  let job = jobs.get(name);
  if (!job?.args.every((arg, index) => isSame(arg, args[index]))) {
    forget(name);
    job = start(name, args);
    if (job) jobs.set(name, job);
  }
  if (job?.reply && "failure" in job.reply) throw new Error(job.reply.failure);
  return (job?.reply as { value: TaskResult<Name> } | undefined)?.value;
}

function start(name: TaskName, args: unknown[]): Job | undefined {
  if (!needsWorker(args)) {
    const bindings = bindingsFor(name, args);
    return bindings && { args, reply: { value: perform(bindings, name, args) } };
  }
  if (!fullModule.request()) return undefined;
  const stop = new AbortController();
  const job: Job = { args, stop };
  const finish = (reply: TaskReply): void => {
    job.reply = reply;
    redraw();
  };
  inWorker(name, args, stop.signal).then(
    (value) => finish({ value }),
    (error) => finish({ failure: String(error) }),
  );
  return job;
}

function forget(name: TaskName): void {
  jobs.get(name)?.stop?.abort();
  jobs.delete(name);
}

/** Ends the work that the last drawing did not ask for. */
export function dropUnwantedJobs(): void {
  for (const name of jobs.keys()) if (!wanted.has(name)) forget(name);
  wanted.clear();
}
