import { redraw } from "./redraw";

/** Something that is fetched once, and redraws the page when it arrives or fails. */
export interface Lazy<Value> {
  readonly value: Value | undefined;
  readonly hasFailed: boolean;
  /** Never rejects: after a failure it waits for a retry to succeed. */
  readonly arrival: Promise<Value>;
  load(): Promise<Value>;
  /** The value if it is here; otherwise starts loading it. */
  request(): Value | undefined;
}

const failed = new Set<() => void>();

export function lazy<Value>(fetchValue: () => Promise<Value>): Lazy<Value> {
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
    loading.catch(() => failed.add(retry)).finally(redraw);
    return loading;
  };
  return {
    get value() {
      return value;
    },
    get hasFailed() {
      return failed.has(retry);
    },
    arrival,
    load,
    request() {
      load();
      return value;
    },
  };
}

export async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}

export function anyLoadFailed(): boolean {
  return failed.size > 0;
}

export function retryFailedLoads(): void {
  const retries = [...failed];
  failed.clear();
  for (const retry of retries) retry();
}
