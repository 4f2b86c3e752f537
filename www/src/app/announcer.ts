// Tells screen readers the result once typing pauses.

const PAUSE_MS = 900;
let timer: number | undefined;
let latest = "";

export function announce(message: string): void {
  if (message === latest) return;
  latest = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => document.getElementById("announcer")?.replaceChildren(message), PAUSE_MS);
}
