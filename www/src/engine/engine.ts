// The engine as the page has it: `quick` for the first result, `light` for the progression, `full` for
// the rest, and a worker for large texts.

import fullUrl from "../../generated/full_bg.wasm?url";
import * as lightBindings from "../../generated/light.js";
import lightUrl from "../../generated/light_bg.wasm?url";
import { type Codec, codecOver } from "./codec";
import { Jobs } from "./jobs";
import { fetchAsset, type Lazy, Loads } from "./lazy";
import { isLarge } from "./limits";
import { loadNames } from "./names";
import { loadQuick } from "./quick";
import type { TaskArgs, TaskName, TaskResult, Tasks } from "./tasks";
import type { EncodeOptions } from "./types";
import { Wasm } from "./wasm";
import type { TaskReply, TaskRequest } from "./worker";
import TaskWorker from "./worker?worker";

/** Not `compileStreaming`, which fails on hosts that serve .wasm with the wrong MIME type. */
async function compile(url: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetchAsset(url)).arrayBuffer());
}

type NowOrLater<Value> = Value | Promise<Value>;

const needsWorker = (args: unknown[]): boolean => args.some((arg) => typeof arg === "string" && isLarge(arg));

export class Engine extends Loads {
  readonly quick = this.lazy(loadQuick);
  readonly names = this.lazy(loadNames);
  readonly light: Lazy<Codec> = this.lazy(async () => {
    const module = await compile(lightUrl);
    // Before version 115, Chrome refuses to start a module synchronously on the page's own thread.
    await lightBindings.default({ module_or_path: module });
    return codecOver(new Wasm(lightBindings, () => module));
  });
  readonly full: Lazy<Tasks & { module: WebAssembly.Module }> = this.lazy(async () => {
    const [{ instantiate, startTasks }, module] = await Promise.all([import("./tasks"), compile(fullUrl)]);
    await instantiate(module);
    return { ...startTasks(module), module };
  });
  /** The results of `compute`. Sweep them after each drawing. */
  readonly jobs = new Jobs(this.redraw);
  /** The share that is done of the last task that reports it, in tenths, since each report is a drawing. */
  progress: number | undefined;

  /** A module that can work in `charset`, once one has loaded. */
  codecFor(charset = "UTF-8"): Codec | undefined {
    return charset === "UTF-8" ? this.light.value : this.full.request();
  }

  /**
   * For a view: the result for exactly these arguments, or nothing while it is on its way. An earlier
   * result is never given, so nothing stale can be shown.
   */
  compute<Name extends TaskName>(name: Name, ...args: TaskArgs<Name>): TaskResult<Name> | undefined {
    const key = [name, ...args];
    if (needsWorker(args))
      return this.full.request() && this.jobs.later(key, (signal) => this.#inWorker(name, args, signal));
    const task = this.#taskAtHand(name, args);
    return task && this.jobs.now(key, task);
  }

  /** For an action, such as copying. It gives a promise only where the result is not at hand. */
  run<Name extends TaskName>(name: Name, ...args: TaskArgs<Name>): NowOrLater<TaskResult<Name>> {
    if (needsWorker(args)) return this.#inWorker(name, args);
    const task = this.#taskAtHand(name, args);
    return task ? task() : this.full.load().then(() => this.run(name, ...args));
  }

  #noteProgress(share: number): void {
    const last = this.progress;
    this.progress = Math.floor(10 * share) / 10;
    if (this.progress !== last) this.redraw();
  }

  #taskAtHand<Name extends TaskName>(name: Name, args: unknown[]): (() => TaskResult<Name>) | undefined {
    const codec = this.codecFor((args.at(-1) as EncodeOptions | undefined)?.charset);
    const task: unknown = Reflect.get(codec ?? {}, name) ?? this.full.value?.[name];
    return typeof task === "function" ? () => task(...args) : undefined;
  }

  async #inWorker<Name extends TaskName>(
    name: Name,
    args: unknown[],
    signal?: AbortSignal,
  ): Promise<TaskResult<Name>> {
    const { module } = await this.full.load();
    // Copying the text to the worker can wait until the first result is on screen.
    await new Promise((resolve) => setTimeout(resolve, 30));
    signal?.throwIfAborted();
    const worker = new TaskWorker();
    return new Promise<TaskResult<Name>>((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      // The worker reports its own errors, so this one means that its file did not load.
      worker.onerror = () => this.noteFailure(() => resolve(this.#inWorker(name, args, signal)));
      worker.onmessage = ({ data }: MessageEvent<TaskReply>) => {
        if ("value" in data) resolve(data.value as TaskResult<Name>);
        else if ("failure" in data) reject(new Error(data.failure));
        else this.#noteProgress(data.progress);
      };
      worker.postMessage({ module, name, args } satisfies TaskRequest);
    }).finally(() => worker.terminate());
  }
}
