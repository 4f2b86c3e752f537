// The choices in a share link, which only the full module can check, and what is said of a damaged link.

import type { Tasks } from "../engine/tasks";
import { clip } from "../engine/text";
import { DEFAULT_OPTIONS } from "../engine/trace";
import type { UrlPartKind } from "../engine/types";
import type { Choices } from "../features/feature";
import { controlText } from "./control-words";
import { answerOptionsOf } from "./host";
import type { Link } from "./link";
import { type State, type Store, withCharset } from "./state";

export function choiceFields(choices: Choices): Link["rest"] {
  const { charsets = [], marks = [], lists, reversed, fixed, writeAs, readAs, route } = choices;
  const fields: Link["rest"] = charsets.map(({ locator, charset }) => [
    "part",
    `${[locator.field, ...locator.address.map(({ kind, index }) => kind + index)].join(".")}:${charset}`,
  ]);
  for (const { start, end, isData } of marks) fields.push([isData ? "data" : "keep", `${start}-${end}`]);
  const words = { reversed: reversed?.join(" "), fixed: fixed?.join(" "), lists, writeAs, readAs, ...route };
  for (const [name, word] of Object.entries(words)) if (word) fields.push([name, word]);
  return fields;
}

/** What a field adds to the choices. Nothing, if it is no choice. */
function choiceOf(name: string, value: string, earlier: Choices): Choices | undefined {
  const { charsets = [], marks = [], route } = earlier;
  // A part's charset is written as `part=0.value2.value0:GBK`.
  const [, field, parts = "", charset] =
    (name === "part" && /^(\d+)((?:\.[a-z]+\d+)*):(.+)$/.exec(value)) || [];
  if (charset) {
    const address = [...parts.matchAll(/([a-z]+)(\d+)/g)].map(([, kind, index]) => ({
      kind: kind as UrlPartKind,
      index: Number(index),
    }));
    return { charsets: [...charsets, { locator: { field: Number(field), address }, charset }] };
  }
  const [, start, end] = (/^(data|keep)$/.test(name) && /^(\d+)-(\d+)$/.exec(value)) || [];
  if (end) return { marks: [...marks, { start: Number(start), end: Number(end), isData: name === "data" }] };
  if (/^(reversed|fixed)$/.test(name)) return { [name]: value.split(" ") };
  if (/^(proxy|application)$/.test(name)) return { route: { ...route, [name]: value } };
  return /^(lists|writeAs|readAs)$/.test(name) ? { [name]: value } : undefined;
}

/** `plain=1` asked for a value in place of a list, an outline or a query. It left any other answer alone. */
function plainChoice(core: Tasks, { view, text }: State): Choices {
  const { layout, choice } = core.approach(text, false, view === "encode" ? view : "decode", {});
  if (layout !== "list" && layout !== "outline" && choice !== "query") return {};
  return view === "encode" ? { writeAs: "value" } : { readAs: "value" };
}

/** The core throws on a name that it does not know, and on marks that do not fit the text. */
function isSound(core: Tasks, state: State): boolean {
  const text = state.choices.marks ? state.text : "";
  try {
    core.firstAnswer(text, "encode", answerOptionsOf({ ...state, view: "decode" }));
    core.journey("", state.choices.route ?? {});
    return true;
  } catch {
    return false;
  }
}

export function applyChecked({ text, other, options, rest }: Link, store: Store, core: Tasks): void {
  const { state } = store;
  const charset = core.charsetName(options.charset);
  const unknown = charset ? [] : [`charset=${options.charset}`];
  let { choices } = state;
  for (const [name, value] of rest) {
    const added =
      name === "plain" && value === "1" ? plainChoice(core, state) : choiceOf(name, value, choices);
    if (added && isSound(core, { ...state, choices: { ...choices, ...added } }))
      choices = { ...choices, ...added };
    else unknown.push(value === "" ? name : `${name}=${value}`);
  }
  store.update({ choices, options: withCharset(state.options, charset ?? DEFAULT_OPTIONS.charset) });
  // A link with no text is a bookmark of settings, which are for the texts to come.
  if (text === undefined && other === undefined) {
    const { writeAs, readAs, route } = choices;
    store.update({ picks: { charset: charset ?? state.picks.charset, choices: { writeAs, readAs, route } } });
  }
  if (unknown.length > 0)
    store.notify({ message: () => controlText().linkUnknown(clip(unknown.join("&"), 80)), isError: true });
}

export function warnOfDamage(store: Store, damage: "linkBadEscapes" | "linkCut"): void {
  store.notify({ message: () => controlText()[damage], isError: true });
}
