import { html, nothing } from "lit-html";
import type { Engine } from "../engine/engine";
import { through } from "../engine/text";
import type { Obstacle, Span } from "../engine/types";
import { outlineText } from "./words";

interface Page {
  engine: Engine;
  input: { text: string };
  showPlace(place: Span): void;
}

/** What keeps a command from being read as it was meant. */
export function obstacleCard({ engine, input, showPlace }: Page, obstacle: Obstacle | undefined): unknown {
  if (!obstacle) return nothing;
  const { code, start } = obstacle;
  const position = engine.compute("countCharacters", through(input.text, start));
  return html`<p class="card finding warning" data-obstacle=${code}>
    <span>${outlineText().obstacles[code]}
    ${position && html`<button type="button" class="link" @click=${() => showPlace(obstacle)}>${outlineText().at(position)}</button>`}</span>
  </p>`;
}
