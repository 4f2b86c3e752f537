// Undo and redo, in memory only. A step holds what changed, so a keystroke in a long text costs little.

import { spliceBetween, spliced } from "../engine/text";
import type { Splice } from "../engine/types";
import type { Field, Work } from "./state";

/** In bytes. It holds the longest text, in both boxes, twice over. */
const BUDGET = 320 << 20;
/** Roughly what a step costs besides its text. */
const STEP_BYTES = 400;
const FIELDS = ["text", "other"] as const;
const SETTINGS = ["view", "options", "choices", "isSample", "serial"] as const;

interface Step {
  splices: Partial<Record<Field, Splice>>;
  settings: Partial<Work>;
  bytes: number;
}

/** The work that an undo or a redo leads to, and where each text changed. */
export interface Restored {
  work: Work;
  splices: Step["splices"];
}

function stepBetween(from: Work, to: Work): Step {
  const step: Step = { splices: {}, settings: {}, bytes: STEP_BYTES };
  for (const field of FIELDS.filter((field) => from[field] !== to[field])) {
    // A copy, because a slice would keep the whole text alive.
    const splice = structuredClone(spliceBetween(from[field], to[field]));
    step.splices[field] = splice;
    step.bytes += 2 * splice.replacement.length;
  }
  for (const name of SETTINGS)
    if (from[name] !== to[name]) Object.assign(step.settings, { [name]: to[name] });
  return step;
}

function take<From extends Work>(work: From, { splices, settings }: Step): From {
  const result = { ...work, ...settings };
  for (const field of FIELDS) if (splices[field]) result[field] = spliced(work[field], splices[field]);
  return result;
}

const isEmpty = ({ splices, settings }: Step): boolean =>
  Object.keys({ ...splices, ...settings }).length === 0;

export class History {
  /** Counts the changes, whichever way they go. */
  revision = 0;
  #undos: Step[] = [];
  #redos: Step[] = [];
  #run: object | undefined;

  constructor(private readonly budget = BUDGET) {}

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  /** Every change of a text must come through here. Changes in a row with the same `run` make one step. */
  record(before: Work, after: Work, run?: object): void {
    const last = run !== undefined && run === this.#run ? this.#undos.pop() : undefined;
    const step = stepBetween(after, last ? take(before, last) : before);
    this.revision += 1;
    this.#run = isEmpty(step) ? undefined : run;
    if (isEmpty(step)) return;
    this.#undos.push(step);
    this.#redos = [];
    let bytes = 0;
    const tooOld = this.#undos.findLastIndex((one) => {
      bytes += one.bytes;
      return bytes > this.budget && one !== step;
    });
    this.#undos.splice(0, tooOld + 1);
  }

  undo(work: Work): Restored | undefined {
    return this.#move(work, this.#undos, this.#redos);
  }

  redo(work: Work): Restored | undefined {
    return this.#move(work, this.#redos, this.#undos);
  }

  #move(current: Work, from: Step[], to: Step[]): Restored | undefined {
    const step = from.pop();
    if (!step) return undefined;
    const work = take(current, step);
    to.push(stepBetween(work, current));
    this.revision += 1;
    this.#run = undefined;
    return { work, splices: step.splices };
  }
}
