/** Something that is fetched once. */
export interface Lazy<Value> {
  readonly value: Value | undefined;
  /** Never rejects: after a failure it waits for a retry to succeed. */
  readonly arrival: Promise<Value>;
  load(): Promise<Value>;
  /** The value if it is here; otherwise starts loading it. */
  request(): Value | undefined;
}

/** The page's lazy parts, and which of them failed. */
export class Loads {
  readonly #retries = new Set<() => void>();

  /** `onChange` is called when a part arrives or fails. */
  constructor(private readonly onChange: () => void) {}

  get hasFailed(): boolean {
    return this.#retries.size > 0;
  }

  noteFailure(retry: () => void): void {
    this.#retries.add(retry);
    this.onChange();
  }

  retry(): void {
    const retries = [...this.#retries];
    this.#retries.clear();
    for (const retry of retries) retry();
    this.onChange();
  }

  lazy<Value>(fetchValue: () => Promise<Value>): Lazy<Value> {
    let value: Value | undefined;
    let loading: Promise<Value> | undefined;
    let arrive: (value: Value) => void;
    const arrival = new Promise<Value>((resolve) => {
      arrive = resolve;
    });
    const retry = (): void => {
      loading = undefined;
      load();
    };
    const load = (): Promise<Value> => {
      if (loading) return loading;
      loading = fetchValue().then((loaded) => {
        value = loaded;
        arrive(loaded);
        return loaded;
      });
      loading.then(this.onChange, () => this.noteFailure(retry));
      return loading;
    };
    return {
      get value() {
        return value;
      },
      arrival,
      load,
      request() {
        load();
        return value;
      },
    };
  }
}

export async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}
