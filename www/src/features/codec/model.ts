// What Encode and Decode show.

import type { Lazy } from "../../engine/lazy";
import { isLarge, PART_SIZE } from "../../engine/limits";
import type { Options } from "../../engine/trace";
import type { Direction, Summary } from "../../engine/types";
import { Findings, NO_FINDINGS, type ShownFindings } from "../../findings/model";
import { type Caret, Inspection } from "../../inspector/inspection";
import { MODES, type ShownMode } from "../../inspector/modes";
import type { Answer, Host } from "../feature";
import type { Answers } from "./answers";
import { viewText } from "./words";

/** A frame in an article has no answer, and no findings. */
const FRAME: Answer = { body: undefined, hasFindings: true };

export interface ShownCodec {
  answer: Answer | undefined;
  inspection: Inspection;
  /** What the progression shows: the whole text, or what is selected in the answer. */
  stepped: Inspection;
  summary: Summary | undefined;
  findings: ShownFindings | undefined;
  /** Which stretch of a large text the results and the table show. */
  part: number;
  /** The modes of each row of results. */
  rows: ShownMode[][];
}

export class CodecModel {
  readonly #findings: Findings;
  readonly #answers: Lazy<Answers>;
  readonly #focus: Inspection;
  readonly #inspection: Inspection;
  #rows: ShownMode[][] = [];

  constructor(
    readonly host: Host,
    readonly direction: Direction,
  ) {
    const { engine } = host;
    this.#findings = new Findings(engine);
    this.#answers = engine.lazy(async () => new (await import("./answers")).Answers(host, direction));
    this.#focus = new Inspection("focus", engine);
    const onFlip = (text: string, caret: Caret): void =>
      host.rewrite({ text, caret, notice: () => viewText().flipped });
    this.#inspection = new Inspection("main", engine, onFlip);
  }

  /** Gives nothing while the engine is loading. */
  update(): ShownCodec | undefined {
    const { host, direction } = this;
    const { caret, isTyping, hideUnchanged, isEmbedded } = host.input;
    const given = this.#optionsInForce();
    if (!given) return undefined;
    const answer = isEmbedded ? FRAME : host.engine.full.value && this.#answers.request()?.update();
    const text = answer?.source ?? host.input.text;
    const options = { ...given, charset: answer?.charset ?? given.charset };
    const summary = answer?.isBusy ? undefined : host.engine.compute("summarize", text, direction, options);
    const part = isLarge(text) ? Math.floor(Math.min(caret.offset ?? 0, text.length - 1) / PART_SIZE) : 0;
    const end = isLarge(text) ? Math.min(text.length, (part + 1) * PART_SIZE) : text.length;
    const inspection = this.#inspection.update({
      text,
      direction,
      options,
      part: { start: part * PART_SIZE, end },
      caret,
      firstProblem: answer?.firstChange ?? summary?.problems[0]?.start,
      hidesUnchanged: hideUnchanged,
      isReadOnly: text !== host.input.text,
      shortestFold: answer?.foldsModes ? 3 : undefined,
    });
    if (!inspection) return undefined;
    const findings = answer?.hasFindings
      ? NO_FINDINGS
      : this.#findings.update({
          text: host.input.text,
          as: direction === "decode" ? "encoded" : "plain",
          isTyping,
          options: { ...host.readOptions, charset: given.charset },
          settled: answer?.settled,
          problems: summary?.problems,
        });
    const stepped = (answer?.focus && this.#focus.update(answer.focus.source)) ?? inspection;
    const rows = this.#rowsOf(inspection, Boolean(answer?.foldsModes));
    return { answer, inspection, stepped, summary, findings, part, rows };
  }

  /** Under an answer, modes that give the same text share a row. Rows join only when typing pauses. */
  #rowsOf({ trace }: Inspection, isUnderAnswer: boolean): ShownMode[][] {
    const { text, isTyping } = this.host.input;
    const staysApart = isTyping && this.#rows.length === MODES.length;
    const mayJoin = isUnderAnswer && !this.host.fold("modes").isOpen && !isLarge(text) && !staysApart;
    const outputs = MODES.map((mode) => (mayJoin ? trace.output(mode) : mode));
    this.#rows = [...new Set(outputs)].map((output) => MODES.filter((_, at) => outputs[at] === output));
    return this.#rows;
  }

  #optionsInForce(): Options | undefined {
    const { options } = this.host.input;
    if (this.direction === "decode" || options.charset === "UTF-8") return options;
    const charset = this.host.engine.full.request()?.outputCharset(options);
    return charset === undefined ? undefined : { ...options, charset };
  }
}
