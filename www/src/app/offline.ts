// The service worker keeps one whole version of the site. A new version waits until no open page
// depends on the old one, so old and new files never mix and nothing typed is reloaded away.

const OPEN_PAGES = "percentlens.open-pages";

/** Call at once, and what it gives when the page has loaded. `onNewVersion` is called if one has to wait. */
export function prepareOffline(onNewVersion: () => void): () => Promise<void> {
  let isInUse = false;
  for (const type of ["input", "paste", "pointerdown", "keydown", "drop"]) {
    addEventListener(type, () => (isInUse = true), { capture: true, once: true });
  }
  // Every open page holds this lock until it closes, which lets the others count them.
  navigator.locks?.request(OPEN_PAGES, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

  return () =>
    register(async (worker) => {
      const { held = [] } = await navigator.locks.query();
      if (isInUse || held.filter(({ name }) => name === OPEN_PAGES).length > 1) return onNewVersion();
      navigator.serviceWorker.addEventListener("controllerchange", () => isInUse || location.reload());
      worker.postMessage({ type: "SKIP_WAITING" });
    });
}

async function register(offer: (worker: ServiceWorker) => void): Promise<void> {
  // There is none on plain HTTP, or where the browser blocks it.
  const registration: ServiceWorkerRegistration | undefined =
    await navigator.serviceWorker?.register("./sw.js");
  if (!registration) return;
  const watch = (worker: ServiceWorker | null): void => {
    const offerIfWaiting = (): void => {
      if (worker?.state === "installed" && navigator.serviceWorker.controller) offer(worker);
    };
    offerIfWaiting();
    worker?.addEventListener("statechange", offerIfWaiting);
  };
  watch(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // Offline, this fails, and the version at hand stays.
  await registration.update().catch(() => {});
}
