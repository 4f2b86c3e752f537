// A text's findings. Their cards and wording load after the first screen.

import type { Engine } from "../engine/engine";
import type { Lazy } from "../engine/lazy";
import { isLarge } from "../engine/limits";
import type { ShownFinding } from "../engine/tasks";
import { through } from "../engine/text";
import type { DiagnoseOptions, Guess, ProblemGroup, Span } from "../engine/types";
import type { Actions } from "../ui/actions";
import { Fold } from "../ui/disclosure";

/** What the cards' buttons do. */
export interface FindingCommands {
  actions: Actions;
  applyFix(text: string): void;
  showPlace(place: Span): void;
  decodeIn(charset?: string): void;
}

export interface ShownFindings {
  text: string;
  findings: ShownFinding[];
  /** Other charsets' readings, for the one card that is about bad bytes. */
  guesses?: { code: ShownFinding["code"]; fold?: Fold; list: Guess[] | undefined };
}

interface Subject extends Required<DiagnoseOptions> {
  text: string;
  isTyping: boolean;
  /** The decoder's own problems stand in until the diagnoses have loaded. */
  problems?: ProblemGroup[];
}

export class Findings {
  readonly cards: Lazy<typeof import("./cards")>;
  readonly #otherCharsets: Fold;

  constructor(
    private readonly engine: Engine,
    redraw: () => void,
  ) {
    this.cards = engine.loads.lazy(() => import("./cards"));
    this.#otherCharsets = new Fold("readings", redraw);
  }

  /** Gives nothing while they are on their way. */
  update({ text, isTyping, problems, ...options }: Subject): ShownFindings | undefined {
    const all = this.engine.compute("showFindings", text, options) ?? this.#standIns(text, problems);
    // Between two words a text ends in a space. A card that came and went with each would jolt the page.
    const findings = all?.filter(({ code, start }) => !(code === "edge-whitespace" && start > 0 && isTyping));
    if (this.engine.full.value || findings?.length) this.cards.request();
    if (!findings || (findings.length > 0 && !this.cards.value)) return undefined;

    const about = findings.find(
      ({ explainedBy, evidence }) => !explainedBy && /^(charset|bytes)$/.test(evidence.kind),
    );
    const fold = about?.code === "legacy-charset" ? undefined : this.#otherCharsets;
    const guessed = about && fold?.isOpen !== false ? this.engine.compute("showGuesses", text) : undefined;
    const list = guessed?.filter(({ charset }) => charset !== options.charset);
    return { text, findings, guesses: about && { code: about.code, fold, list } };
  }

  #standIns(text: string, problems: ProblemGroup[] | undefined): ShownFinding[] | undefined {
    if (isLarge(text)) return undefined;
    return problems?.map((problem) => ({
      ...problem,
      position: this.engine.light.value?.countCharacters(through(text, problem.start)) ?? 1,
      severity: "error",
      places: [],
      evidence: { kind: "none" },
    }));
  }
}
