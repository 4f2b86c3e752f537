// An outline's entries as the rows of a table.

import type { Entry, Locator, Outline, UrlPartKind } from "../engine/types";

/** What a level or an address can be given. */
export type Addition = "scheme" | "user" | "password" | "port" | "segment" | "value" | "fragment";

interface Position {
  /** The indices that lead to the entry. */
  path: number[];
  depth: number;
  /** How many times its text was encoded, once for each level. */
  layers: number;
}

export interface EntryRow extends Position {
  id: string;
  entry: Entry;
  /** For a value that holds a URL: the address, which stands for it above its parameters. */
  address?: Entry;
  /** Present if it has rows that the user opens. */
  isOpen?: boolean;
}

export interface AddingRow {
  id: string;
  depth: number;
  additions: Locator[];
}

export type Row = EntryRow | AddingRow;

export interface Layout {
  isEditable: boolean;
  opened: Set<string>;
  /** A part that is being added, and is not in the text while it is empty. */
  draft?: Locator;
}

const ORDER: UrlPartKind[] = [
  "path",
  "scheme",
  "user",
  "password",
  "host",
  "port",
  "segment",
  "value",
  "fragment",
];

export const isGroup = ({ role }: Entry): boolean => /^(url|cookies|body|header)$/.test(role);
/** False for a command, a message or a log. */
export const isOneUrl = ({ entries }: Outline): boolean => !entries.some(isGroup);

export const lastPart = (locator: Locator | null): Locator["address"][number] | undefined =>
  locator?.address.at(-1);

export function locatorId({ field, address }: Locator): string {
  return ["part", ...(field > 0 ? [field] : []), ...address.map(({ kind, index }) => kind + index)].join("-");
}

export function sibling(locator: Locator, kind: UrlPartKind, index = lastPart(locator)?.index ?? 0): Locator {
  return { ...locator, address: locator.address.toSpliced(-1, 1, { kind, index }) };
}

function withDraft(entries: Entry[], additions: Locator[], draft: Locator | undefined): Entry[] {
  const isAt = (locator: Locator | null): boolean =>
    Boolean(locator && draft && locatorId(locator) === locatorId(draft));
  if (!draft || !additions.some(isAt) || entries.some(({ locator }) => isAt(locator))) return entries;
  const rank = (locator: Locator | null): number => ORDER.indexOf(lastPart(locator)?.kind ?? "value");
  const kind = lastPart(draft)?.kind;
  const role = kind === "value" ? "pair" : kind === "fragment" ? kind : "part";
  const entry: Entry = {
    role,
    locator: draft,
    name: kind === "value" ? "" : null,
    value: "",
    raw: "",
    children: [],
    hasProblems: false,
    omitted: 0,
    canRename: role === "pair",
    canRemove: true,
  };
  const precedes = ({ locator }: Entry): boolean =>
    locator?.field === draft.field && rank(locator) <= rank(draft);
  return entries.toSpliced(entries.findLastIndex(precedes) + 1, 0, entry);
}

export function rowsOf({ entries, additions }: Outline, layout: Layout): Row[] {
  const { isEditable, opened, draft } = layout;

  const list = (members: Entry[], at: Position, possible: Locator[] = []): Row[] => {
    const additions = isEditable ? possible : [];
    const rows = withDraft(members, additions, draft).flatMap((entry) =>
      one(entry, { ...at, path: [...at.path, members.indexOf(entry)] }),
    );
    return additions[0] ? [...rows, { id: `add-${at.path.join("-")}`, depth: at.depth, additions }] : rows;
  };

  const one = (entry: Entry, at: Position): Row[] => {
    const { role, locator, children } = entry;
    const id = locator && !isGroup(entry) ? locatorId(locator) : `entry-${at.path.join("-")}`;
    const row: EntryRow = { id, entry, ...at };
    const inside = { ...at, depth: at.depth + 1 };
    if (isGroup(entry)) {
      const rows = list(children, at, entry.additions);
      return role === "url" && children[0]?.role === "address" ? rows : [row, ...rows];
    }
    if (role === "address" && (!isEditable || !locator)) {
      const holders = children.flatMap((part, index) =>
        part.children.length > 0 ? one(part, { ...at, path: [...at.path, index] }) : [],
      );
      return at.depth > 0 ? holders : [row, ...holders];
    }
    // JSON reads better whole, so its values are rows only where they can be edited.
    if (role === "opaque" && !isEditable) return [row];
    if (role === "address" || children[0]?.role === "base64") {
      const additions = role === "address" ? entry.additions : [];
      return [
        { ...row, isOpen: opened.has(id) },
        ...(opened.has(id) ? list(children, inside, additions) : []),
      ];
    }
    const address = children[0]?.role === "address" ? children[0] : undefined;
    const layers = at.layers + Number(entry.raw !== entry.value);
    return [{ ...row, address }, ...list(children, { ...inside, layers }, entry.additions)];
  };

  return list(entries, { path: [], depth: 0, layers: 1 }, additions);
}
