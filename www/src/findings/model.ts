// A text's findings. Their cards and wording load after the first screen.

import type { Engine } from "../engine/engine";
import type { Lazy } from "../engine/lazy";
import { isLarge } from "../engine/limits";
import type { Finding, FindingCode, ProblemGroup, ReadOptions, Subject } from "../engine/types";
import type { Cards, FindingCommands } from "./cards";

/** What encoding a URL takes care of, or what its working form does. */
const MENDED_BY_ENCODING: FindingCode[] = [
  "bad-escape",
  "not-rfc3986",
  "raw-space",
  "raw-non-ascii",
  "path-backslash",
];

interface Question {
  text: string;
  /** `url` is about to be encoded, and is also judged as the URL that it is. */
  as: Subject | "url";
  options: ReadOptions;
  isTyping: boolean;
  /** The decoder's own problems stand in until the diagnoses have loaded. */
  problems?: ProblemGroup[];
}

export interface ShownFindings {
  count: number;
  draw(commands: FindingCommands): unknown;
}

export class Findings {
  readonly #cards: Lazy<Cards>;

  constructor(
    private readonly engine: Engine,
    redraw: () => void,
  ) {
    this.#cards = engine.loads.lazy(async () => new (await import("./cards")).Cards(engine, redraw));
  }

  /** Gives nothing while they are on their way. */
  update(question: Question): ShownFindings | undefined {
    const { text, isTyping, problems, options } = question;
    const standIns = isLarge(text)
      ? undefined
      : problems?.map(
          (it): Finding => ({ ...it, severity: "error", places: [it], evidence: { kind: "none" } }),
        );
    const all = this.#diagnose(question) ?? standIns;
    // Between two words a text ends in a space. A card that came and went with each would jolt the page.
    const findings = all?.filter(({ code, start }) => !(code === "edge-whitespace" && start > 0 && isTyping));
    return this.show(text, findings, options);
  }

  /** For findings that are at hand. */
  show(text: string, findings: Finding[] | undefined, options: ReadOptions): ShownFindings | undefined {
    const cards = this.engine.full.value || findings?.length ? this.#cards.request() : undefined;
    if (findings?.length === 0) return { count: 0, draw: () => undefined };
    return findings && cards?.update(text, findings, options);
  }

  #diagnose({ text, as, options }: Question): Finding[] | undefined {
    const own = this.engine.compute("pageFindings", text, as === "url" ? "plain" : as, options);
    if (as !== "url" || !own) return own;
    const isNew = ({ code, explainedBy }: Finding): boolean =>
      !explainedBy && !MENDED_BY_ENCODING.includes(code) && !own.some((known) => known.code === code);
    return own.concat(
      this.engine.compute("pageFindings", text, "encoded", { language: options.language })?.filter(isNew) ??
        [],
    );
  }
}
