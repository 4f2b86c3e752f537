import { html, nothing } from "lit-html";
import type { Engine } from "../engine/engine";
import { through } from "../engine/text";
import type { Obstacle, Span } from "../engine/types";
import { outlineText } from "./words";

export interface PlacedObstacle extends Obstacle {
  position: number | undefined;
}

export function placeObstacle(
  engine: Engine,
  text: string,
  obstacle: Obstacle | undefined,
): PlacedObstacle | undefined {
  return (
    obstacle && { ...obstacle, position: engine.compute("countCharacters", through(text, obstacle.start)) }
  );
}

/** What keeps a command from being read as it was meant. */
export function obstacleCard(
  obstacle: PlacedObstacle | undefined,
  showPlace: (place: Span) => void,
): unknown {
  if (!obstacle) return nothing;
  const { code, position } = obstacle;
  return html`<p class="card finding warning" data-obstacle=${code}>
    <span>${outlineText().obstacles[code]}
    ${position && html`<button type="button" class="link" @click=${() => showPlace(obstacle)}>${outlineText().at(position)}</button>`}</span>
  </p>`;
}
