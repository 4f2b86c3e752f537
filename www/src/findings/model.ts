// A text's findings. Their cards and wording load after the first screen.

import type { Engine } from "../engine/engine";
import type { Lazy } from "../engine/lazy";
import { isLarge } from "../engine/limits";
import type { Finding, FindingCode, ProblemGroup, ReadOptions, Subject } from "../engine/types";
import type { Cards, FindingCommands } from "./cards";

interface Question {
  text: string;
  as: Subject;
  /** These are left out, with what they explain. */
  settled?: FindingCode[];
  options: ReadOptions;
  isTyping: boolean;
  /** The decoder's own problems stand in until the diagnoses have loaded. */
  problems?: ProblemGroup[];
}

export interface ShownFindings {
  count: number;
  draw(commands: FindingCommands): unknown;
}

export const NO_FINDINGS: ShownFindings = { count: 0, draw: () => undefined };

function findingOf(problem: ProblemGroup): Finding {
  return { ...problem, severity: "error", places: [problem], evidence: { kind: "none" } };
}

export class Findings {
  readonly #cards: Lazy<Cards>;

  constructor(private readonly engine: Engine) {
    this.#cards = engine.lazy(async () => new (await import("./cards")).Cards(engine));
  }

  /** Gives nothing while they are on their way. */
  update({ text, as, isTyping, problems, options, settled = [] }: Question): ShownFindings | undefined {
    const standIns = isLarge(text) ? undefined : problems?.map(findingOf);
    const all = (this.engine.compute("pageFindings", text, as, options) ?? standIns)?.filter(
      ({ code, explainedBy }) => !settled.includes(explainedBy ?? code),
    );
    // Between two words a text ends in a space. A card that came and went with each would jolt the page.
    const findings = all?.filter(({ code, start }) => !(code === "edge-whitespace" && start > 0 && isTyping));
    return this.show(text, findings, options);
  }

  /** For findings that are at hand. */
  show(text: string, findings: Finding[] | undefined, options: ReadOptions): ShownFindings | undefined {
    const cards = this.engine.full.value || findings?.length ? this.#cards.request() : undefined;
    if (findings?.length === 0) return NO_FINDINGS;
    if (!findings || !cards) return undefined;
    const count = findings.filter(({ explainedBy }) => !explainedBy).length;
    return { count, draw: (commands) => cards.draw(text, findings, options, commands) };
  }
}
