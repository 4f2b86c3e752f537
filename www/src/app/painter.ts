// The one update path: any number of changes, then one drawing before the browser paints.

let draw: () => void = () => {};
let isScheduled = false;
let followUps: (() => void)[] = [];

export function drawWith(drawPage: () => void): void {
  draw = drawPage;
  redraw();
}

export function redraw(): void {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    draw();
    const due = followUps;
    followUps = [];
    for (const followUp of due) followUp();
  });
}

/** For what needs the drawn page: focus and scrolling. */
export function afterDraw(followUp: () => void): void {
  followUps.push(followUp);
}
