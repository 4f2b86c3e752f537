import "./styles/index.css";
import { drawPage } from "./app";
import { findingCardsModule } from "./components/findings";
import { acceptDroppedFiles, followCaret } from "./components/input-box";
import { undoByKey } from "./editing";
import { fullModule, lightModule } from "./engine/modules";
import { characterNames } from "./engine/names";
import { openAddress } from "./navigation";
import { workOffline } from "./offline";
import { afterDraw, drawWith } from "./redraw";
import { state } from "./state";

function focusInput(): void {
  const box = document.getElementById("input") as HTMLTextAreaElement;
  box.focus();
  if (state.isSample) box.select();
}

/** The large tables wait until the first result has been painted. */
async function loadTheRest(): Promise<void> {
  lightModule.request();
  await lightModule.arrival;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
  await Promise.allSettled([fullModule.load(), characterNames.load(), findingCardsModule.load()]);
  await workOffline();
}

document.getElementById("not-started")?.remove();
addEventListener("hashchange", openAddress);
document.addEventListener("selectionchange", followCaret);
addEventListener("keydown", undoByKey);
acceptDroppedFiles();
drawWith(drawPage);
openAddress();
afterDraw(focusInput);
// The page works without a service worker.
loadTheRest().catch(console.error);
