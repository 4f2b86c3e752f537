import "./index.css";
import { preferredLanguage, useLanguage } from "../ui/language";
import { App } from "./app";
import { prepareOffline } from "./offline";

/** The large tables wait until the first result has been painted. */
async function start(): Promise<void> {
  document.getElementById("not-started")?.remove();
  useLanguage(preferredLanguage());
  const app = new App();
  const { light, full, names } = app.engine;
  const workOffline = prepareOffline(() => app.store.update({ hasNewVersion: true }));
  light.request();
  app.start();
  await light.arrival;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
  await Promise.allSettled([full.load(), names.load()]);
  if (import.meta.env.PROD) await workOffline();
}

// The page works without a service worker.
start().catch(console.error);
