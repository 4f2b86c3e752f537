// What Encode and Decode show, and what their buttons do.

import type { Lazy } from "../../engine/lazy";
import { isLarge, PART_SIZE } from "../../engine/limits";
import { spliced } from "../../engine/text";
import type { Options } from "../../engine/trace";
import type { Direction, Summary } from "../../engine/types";
import { Findings, type ShownFindings } from "../../findings/model";
import { Inspection } from "../../inspector/inspection";
import type { ShownMode } from "../../inspector/modes";
import { MODES } from "../../inspector/modes";
import type { Copy } from "../../ui/actions";
import { Fold } from "../../ui/disclosure";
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
  readonly modes: Fold;
  readonly #findings: Findings;
  readonly #answers: Lazy<Answers>;
  readonly #focus: Inspection;
  readonly #inspection: Inspection;
  #rows: ShownMode[][] = [];

  constructor(
    readonly host: Host,
    readonly direction: Direction,
  ) {
    const { engine, redraw } = host;
    this.#findings = new Findings(engine, redraw);
    this.#answers = engine.lazy(async () => new (await import("./answers")).Answers(host, direction));
    this.#focus = new Inspection({ id: "focus", engine, redraw });
    this.modes = new Fold("modes", redraw);
    this.#inspection = new Inspection({
      id: "main",
      engine,
      redraw,
      onFlip: (splice) =>
        host.rewrite({
          text: spliced(host.input.text, splice),
          caret: { offset: splice.start },
          notice: () => viewText().flipped,
        }),
    });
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
    const as = direction === "decode" ? "encoded" : "plain";
    const question = {
      text: host.input.text,
      as,
      isTyping,
      options: { ...host.readOptions, charset: given.charset },
      settled: answer?.settled,
      problems: summary?.problems,
    } as const;
    const findings = answer?.hasFindings
      ? { count: 0, draw: () => undefined }
      : this.#findings.update(question);
    const stepped = (answer?.focus && this.#focus.update(answer.focus.source)) ?? inspection;
    return {
      answer,
      inspection,
      stepped,
      summary,
      findings,
      part,
      rows: this.#rowsOf(inspection, Boolean(answer?.foldsModes)),
    };
  }

  /** Under an answer, modes that give the same text share a row. Rows join only when typing pauses. */
  #rowsOf({ trace }: Inspection, isUnderAnswer: boolean): ShownMode[][] {
    const { text, isTyping } = this.host.input;
    const mayJoin =
      isUnderAnswer &&
      !this.modes.isOpen &&
      !isLarge(text) &&
      !(isTyping && this.#rows.length === MODES.length);
    const outputs = MODES.map((mode) => (mayJoin ? trace.output(mode) : mode));
    this.#rows = [...new Set(outputs)].map((output) => MODES.filter((_, at) => outputs[at] === output));
    return this.#rows;
  }

  /** For a text that has no answer above the modes. */
  firstResult(mode: ShownMode = "component"): Copy {
    const { engine, input } = this.host;
    return {
      key: mode,
      text: () => engine.run("convert", input.text, this.direction, { ...input.options, mode }),
    };
  }

  wholeResult(mode: ShownMode): string | Promise<string> {
    const { text, options } = this.#inspection.trace.source;
    return this.host.engine.run("convert", text, this.direction, { ...options, mode });
  }

  /** The result becomes the input of the opposite view, exactly as it is, and keeps its charset. */
  carry(text: string): void {
    const view = this.direction === "encode" ? "decode" : "encode";
    this.host.rewrite({
      text,
      view,
      isNew: true,
      options: this.#inspection.trace.source.options,
      notice: () => viewText().carried,
    });
  }

  #optionsInForce(): Options | undefined {
    const { options } = this.host.input;
    if (this.direction === "decode" || options.charset === "UTF-8") return options;
    const charset = this.host.engine.full.request()?.outputCharset(options);
    return charset === undefined ? undefined : { ...options, charset };
  }
}
