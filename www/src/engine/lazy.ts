/** Something that is fetched once. */
export interface Lazy<Value> {
  value?: Value;
  /** Never rejects: after a failure it waits for a retry to succeed. */
  readonly arrival: Promise<Value>;
  load(): Promise<Value>;
  /** The value if it is here; otherwise starts loading it. */
  request(): Value | undefined;
}

/** The page's lazy parts, and which of them failed. */
export class Loads {
  readonly #retries = new Set<() => void>();

  /** `redraw` is called when a part arrives or fails. */
  constructor(readonly redraw: () => void) {}

  get hasFailed(): boolean {
    return this.#retries.size > 0;
  }

  noteFailure(retry: () => void): void {
    this.#retries.add(retry);
    this.redraw();
  }

  retry(): void {
    const retries = [...this.#retries];
    this.#retries.clear();
    for (const retry of retries) retry();
    this.redraw();
  }

  /** Nothing is fetched until the part is first loaded or requested. */
  lazy<Value>(fetchValue: () => Promise<Value>): Lazy<Value> {
    let loading: Promise<Value> | undefined;
    let arrive: (value: Value) => void;
    const start = (): Promise<Value> => {
      loading = fetchValue().then((value) => (part.value = value));
      loading.then(arrive, () => this.noteFailure(start));
      return loading;
    };
    const part: Lazy<Value> = {
      arrival: new Promise((resolve) => (arrive = resolve)),
      load: () => loading ?? start(),
      request() {
        part.load();
        return part.value;
      },
    };
    part.arrival.then(this.redraw);
    return part;
  }
}

export async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}
