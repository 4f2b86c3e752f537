import type { OutlineKind, QuotedUrl, UrlReading } from "../engine/types";
import { catalogue, counted, digits } from "../ui/language";

const kinds: Record<OutlineKind, string> = {
  url: "A URL",
  path: "A path",
  query: "A query or form body",
  curl: "A curl command",
  http: "An HTTP message",
  header: "An HTTP header",
  line: "A line with a URL",
  list: "A list of URLs",
  text: "Encoded text",
};

const places: Record<keyof QuotedUrl, string> = {
  shell: "POSIX shell",
  batch: "Batch file",
  ini: "INI file",
  html: "HTML attribute",
  markdown: "Markdown",
  json: "JSON",
};

export const outlineText = catalogue(
  {
    label: "The parts. ↑ and ↓ move between rows.",
    kinds,
    summary: (kind: string, count: number) =>
      count > 0 ? `${kind} with ${counted(count, "parameter")}` : kind,
    roles: {
      address: "Address",
      url: "Query",
      cookies: "Cookies",
      body: "Body",
      literal: "Text",
      opaque: "Content",
      file: "File",
      base64: "Base64, decoded",
    },
    remarks: { literal: "not encoded", opaque: "no form, so not decoded", file: "not opened" },
    holds: (reading: UrlReading): string => (reading === "query" ? "holds a query" : "holds a URL"),
    layers: (count: number) => `encoded ${count === 2 ? "twice" : `${count} times`}, once for each level`,
    guessed: (charset: string) => `${charset}, a guess`,
    charset: "Charset",
    otherCharsets: "Others",
    base64Json: "Base64 of JSON",
    base64Url: "Base64 of a URL",
    omitted: "holds more than is unfolded here",
    hasProblems: "does not decode cleanly",
    noValue: "no =",
    empty: "empty",
    asTyped: "as typed",
    listed: (from: number, to: number, total: number) =>
      `Showing ${digits(from)}–${digits(to)} of ${digits(total)} parameters or path segments.`,
    obstacles: {
      "unclosed-quote":
        "This looks like a curl command, but a quote is never closed, so it is decoded as plain text.",
      "unquoted-ampersand":
        "An & stands outside quotes. It is read here as part of the URL, but a shell ends the command there.",
    },
    at: (position: number) => `At character ${digits(position)}`,
    bytes: (count: number) => `${counted(count, "byte")}, not text`,
    copyReadable: "Copy readable link",
    quoted: "The URL as it must be written in a shell, a batch file, HTML and others",
    places,
  },
  {
    label: "各要素。↑ ↓ キーで行を移動できます。",
    kinds: {
      url: "URL",
      path: "パス",
      query: "クエリまたはフォームの送信データ",
      curl: "curl コマンド",
      http: "HTTP メッセージ",
      header: "HTTP ヘッダー",
      line: "URL を含む行",
      list: "URL の一覧",
      text: "エンコード済みのテキスト",
    },
    summary: (kind, count) => (count > 0 ? `${kind}（パラメーター ${digits(count)} 個）` : kind),
    roles: {
      address: "アドレス",
      url: "クエリ",
      cookies: "Cookie",
      body: "ボディ",
      literal: "テキスト",
      opaque: "内容",
      file: "ファイル",
      base64: "Base64 の中身",
    },
    remarks: { literal: "未エンコード", opaque: "フォームではないため未デコード", file: "開きません" },
    holds: (reading) => (reading === "query" ? "クエリを含む" : "URL を含む"),
    layers: (count) => `階層ごとに 1 回、計 ${count} 回エンコード`,
    guessed: (charset) => `${charset}（推測）`,
    charset: "文字コード",
    otherCharsets: "その他",
    base64Json: "JSON の Base64",
    base64Url: "URL の Base64",
    omitted: "展開していない部分あり",
    hasProblems: "正しくデコードできません",
    noValue: "= なし",
    empty: "空",
    asTyped: "元の表記",
    listed: (from, to, total) =>
      `パラメーターまたはパスのセグメント ${digits(total)} 件のうち、${digits(from)}〜${digits(to)} 件目を表示しています。`,
    obstacles: {
      "unclosed-quote":
        "curl コマンドのようですが、閉じていない引用符があるため、ただのテキストとしてデコードしています。",
      "unquoted-ampersand":
        "引用符の外に & があります。ここでは URL の一部として読んでいますが、シェルではコマンドがそこで終わります。",
    },
    at: (position) => `${digits(position)} 文字目`,
    bytes: (count) => `テキストではない ${digits(count)} バイト`,
    copyReadable: "読みやすいリンクをコピー",
    quoted: "シェル、バッチファイル、HTML などに書くときの形",
    places: {
      shell: "POSIX シェル",
      batch: "バッチファイル",
      ini: "INI ファイル",
      html: "HTML の属性値",
      markdown: "Markdown",
      json: "JSON",
    },
  },
);
