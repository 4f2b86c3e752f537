// Tells screen readers what happened, once typing pauses.

const PAUSE_MS = 900;

let timer: number | undefined;

export function announce(message: string): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => document.getElementById("announcer")?.replaceChildren(message), PAUSE_MS);
}
