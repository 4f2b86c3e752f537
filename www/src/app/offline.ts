// The service worker keeps one whole version of the site. A new version waits until no open page
// depends on the old one, so old and new files never mix and nothing typed is reloaded away.

import { shellText } from "./messages/shell";
import { state, update } from "./state";

const OPEN_PAGES = "percentlens.open-pages";
let isInUse = false;

for (const type of ["input", "pointerdown", "keydown", "drop"]) {
  addEventListener(type, () => (isInUse = true), { capture: true, once: true });
}

// Every open page holds this lock until it closes, which lets the others count them.
navigator.locks?.request(OPEN_PAGES, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

async function offer(worker: ServiceWorker): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (isInUse || held.filter(({ name }) => name === OPEN_PAGES).length > 1) {
    update({ notices: [...state.notices, { message: () => shellText().newVersion }] });
    return;
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => isInUse || location.reload());
  worker.postMessage({ type: "SKIP_WAITING" });
}

export async function workOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("./sw.js");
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
