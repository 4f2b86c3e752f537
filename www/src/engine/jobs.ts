// A cache of work. Callers who ask the same share one job, and a job lives while somebody asks for it.

interface Job {
  key: unknown[];
  isWanted: boolean;
  outcome?: { value: unknown } | { error: unknown };
  stop?: AbortController;
}

function isSame(a: unknown, b: unknown): boolean {
  return typeof a === "object" ? JSON.stringify(a) === JSON.stringify(b) : a === b;
}

export class Jobs {
  #jobs: Job[] = [];

  constructor(private readonly onFinish: () => void) {}

  now<Value>(key: unknown[], work: () => Value): Value {
    return this.#ask(key, (job) => {
      job.outcome = { value: work() };
    }) as Value;
  }

  /** Gives nothing until the work is done, and throws what it threw. */
  later<Value>(key: unknown[], work: (signal: AbortSignal) => Promise<Value>): Value | undefined {
    return this.#ask(key, (job) => {
      const finish = (outcome: Job["outcome"]): void => {
        job.outcome = outcome;
        this.onFinish();
      };
      job.stop = new AbortController();
      work(job.stop.signal).then(
        (value) => finish({ value }),
        (error) => finish({ error }),
      );
    }) as Value | undefined;
  }

  /** Ends the jobs that nobody has asked for since the last sweep. */
  sweep(): void {
    for (const job of this.#jobs) if (!job.isWanted) job.stop?.abort();
    this.#jobs = this.#jobs.filter(({ isWanted }) => isWanted);
    for (const job of this.#jobs) job.isWanted = false;
  }

  #ask(key: unknown[], start: (job: Job) => void): unknown {
    let job = this.#jobs.find(
      (known) => known.key.length === key.length && known.key.every((part, at) => isSame(part, key[at])),
    );
    if (!job) {
      job = { key, isWanted: true };
      start(job);
      this.#jobs.push(job);
    }
    if (job.outcome && "error" in job.outcome) throw job.outcome.error;
    job.isWanted = true;
    return job.outcome?.value;
  }
}
