import type { PartAddress, UrlPartKind } from "../engine/types";
import { catalogue } from "../ui/language";

export const partNames = catalogue<Record<UrlPartKind, string>>(
  {
    scheme: "Scheme",
    user: "User",
    password: "Password",
    host: "Host",
    port: "Port",
    path: "Path",
    segment: "Path",
    query: "Query",
    key: "Name",
    value: "Value",
    fragment: "Fragment",
    text: "Text",
  },
  {
    scheme: "スキーム",
    user: "ユーザー名",
    password: "パスワード",
    host: "ホスト",
    port: "ポート",
    path: "パス",
    segment: "パス",
    query: "クエリ",
    key: "名前",
    value: "値",
    fragment: "フラグメント",
    text: "テキスト",
  },
);

/** Segments and pairs are numbered from 1. */
export function partName({ kind, index }: PartAddress): string {
  const name = partNames()[kind];
  return kind === "segment" || kind === "key" || kind === "value" ? `${name} ${index + 1}` : name;
}
