// Each step of a story: what happened, what typically does that, and what to do about it.

import type { Mishap } from "../engine/types";
import { catalogue } from "../ui/language";

/** Code stands between backticks. */
type Wording = [title: string, advice: string];
export type Way =
  | "at-ampersand"
  | "at-hash"
  | "at-space"
  | "break-added"
  | "doubled"
  | "sign-extended"
  | "composed"
  | "first-encoding";

export const storyText = catalogue<{
  steps: Record<Mishap | Way, Wording>;
}>(
  {
    steps: {
      "plus-to-space": [
        "A `+` became a space",
        "A form decoder does that, and so does decoding twice. Send a plus as `%2B`, and decode it once.",
      ],
      "space-to-plus": [
        "A space was written as `+`",
        "A form encoder does that. Outside a query, send `%20`.",
      ],
      "line-ending": [
        "The line breaks changed",
        "A submitted form sends CRLF, and scripts keep LF. Settle on one before you compare or sign.",
      ],
      "break-added": [
        "A line break was added",
        "`echo` and a file’s last line have one. Use `printf %s`, or trim it.",
      ],
      "html-escaped": [
        "It was escaped for HTML",
        "A template does that. Read the attribute with an HTML parser, and do not copy it from the source.",
      ],
      "html-unescaped": [
        "It was read as HTML",
        "A page reads `&times` even with no semicolon. In HTML, write `&amp;`.",
      ],
      "json-escaped": [
        "It was escaped for JSON",
        "A JSON writer does that. Parse the JSON, and do not copy from it.",
      ],
      "quoted-printable": [
        "It was written for mail",
        "Quoted-printable does that. Copy the link from the shown mail, not from its source.",
      ],
      "shell-escaped": [
        "It was escaped for a shell",
        "zsh does that on a paste. Use quotes or backslashes, not both.",
      ],
      printf: [
        "It was used as a format string",
        'Go’s `Printf(url)` does that, so the request itself may be fine. Write `Printf("%s", url)`.',
      ],
      "bad-hex": [
        "Its hex lost a leading zero",
        "A home-made encoder does that. Print each byte with `%02X`.",
      ],
      "sign-extended": [
        "Its bytes were printed as signed numbers",
        "A home-made encoder does that. Print `byte & 0xFF`.",
      ],
      decoded: [
        "It was decoded",
        "A framework or a proxy decodes for you. Do not decode again, or encode once for each decoder on the way.",
      ],
      "encoded-again": [
        "It was encoded again",
        "An HTTP library encodes its parameters itself. Give it the plain value.",
      ],
      "first-encoding": [
        "It was percent-encoded",
        "Browsers and HTTP libraries do that. Decode it once before you compare.",
      ],
      "unicode-form": [
        "Its letters were decomposed (NFD)",
        "macOS does that to file names. Normalise to NFC before you encode.",
      ],
      composed: [
        "Its letters were composed (NFC)",
        "Editors and servers do that. Normalise both sides alike.",
      ],
      mojibake: [
        "Its bytes were read in the wrong charset",
        "A default of the server or the database does that. Tell the reader that it is UTF-8.",
      ],
      charset: [
        "The charset changed",
        "A form is sent in its page’s charset. Name the same one on both sides.",
      ],
      "other-encoder": ["Another encoder wrote it", "For a signature, use one encoder on both sides."],
      "batch-percent": [
        "A batch file ate its percent signs",
        "It takes `%2` for an argument. In a batch file, write `%%20`.",
      ],
      doubled: [
        "Its percent signs were doubled",
        "A batch or INI file needs that. Anywhere else, write one.",
      ],
      cut: ["It was cut", "A field’s length, a log or a line’s end does that. Look for the limit."],
      "at-ampersand": [
        "It was cut at an `&`",
        "An unquoted shell command does that, and so does a URL inside another. Quote it, or write `%26`.",
      ],
      "at-hash": ["It was cut at a `#`", "A fragment is never sent. If it is data, write `%23`."],
      "at-space": ["It was cut at a space", "A shell or a link detector does that. Write `%20`."],
    },
  },
  {
    steps: {
      "plus-to-space": [
        "`+` がスペースとして読まれました",
        "フォーム形式のデコーダーの動作です。プラス記号のつもりなら `%2B` で送ります。",
      ],
      "space-to-plus": [
        "スペースが `+` になりました",
        "フォーム形式のエンコーダーの動作です。クエリ以外では `%20` で送ります。",
      ],
      "line-ending": [
        "改行コードが変わりました",
        "フォーム送信は CRLF、スクリプトは LF のままです。比較や署名の前に、どちらかにそろえます。",
      ],
      "break-added": [
        "末尾に改行が付きました",
        "`echo` の出力やファイルの最終行には改行が付きます。`printf %s` を使うか、取り除きます。",
      ],
      "html-escaped": [
        "HTML 用にエスケープされました",
        "テンプレートの動作です。ソースからコピーせず、HTML パーサーで属性を読みます。",
      ],
      "html-unescaped": [
        "HTML として読まれました",
        "`&times` などはセミコロンがなくても文字参照になります。HTML では `&amp;` と書きます。",
      ],
      "json-escaped": [
        "JSON 用にエスケープされました",
        "JSON の出力処理の動作です。直接コピーせず、JSON をパースします。",
      ],
      "quoted-printable": [
        "メール用に変換されました",
        "quoted-printable の動作です。メールのソースではなく、表示された本文からコピーします。",
      ],
      "shell-escaped": [
        "シェル用にエスケープされました",
        "zsh などが貼り付け時に行います。引用符とバックスラッシュは、どちらか一方だけにします。",
      ],
      printf: [
        "書式文字列として使われました",
        'Go の `Printf(url)` の出力で、リクエスト自体は正常かもしれません。`Printf("%s", url)` と書きます。',
      ],
      "bad-hex": [
        "16 進数の先頭の 0 が落ちました",
        "自作のエンコーダーに多い誤りです。各バイトを `%02X` で出力します。",
      ],
      "sign-extended": [
        "バイトが符号付きの数として出力されました",
        "自作のエンコーダーに多い誤りです。`byte & 0xFF` を出力します。",
      ],
      decoded: [
        "デコードされました",
        "フレームワークやプロキシは自動でデコードします。重ねてデコードしないか、途中のデコードの回数だけエンコードします。",
      ],
      "encoded-again": [
        "重ねてエンコードされました",
        "HTTP ライブラリはパラメーターを自動でエンコードします。エンコード前の値を渡します。",
      ],
      "first-encoding": [
        "パーセントエンコードされました",
        "ブラウザーや HTTP ライブラリの動作です。1 回デコードしてから比べます。",
      ],
      "unicode-form": [
        "文字が分解されました（NFD）",
        "macOS のファイル名で起こります。エンコードの前に NFC に正規化します。",
      ],
      composed: [
        "文字が合成されました（NFC）",
        "エディターやサーバーで起こります。両方を同じ形式に正規化します。",
      ],
      mojibake: [
        "別の文字コードとして読まれました",
        "サーバーやデータベースの既定の設定で起こります。読む側に UTF-8 を指定します。",
      ],
      charset: [
        "文字コードが変わりました",
        "フォームはページの文字コードで送信されます。両方で同じ文字コードを指定します。",
      ],
      "other-encoder": [
        "別のエンコーダーで書き直されました",
        "署名するなら、両方で同じエンコーダーを使います。",
      ],
      "batch-percent": [
        "バッチファイルで `%` が消えました",
        "`%2` が引数と見なされます。バッチファイルでは `%%20` と書きます。",
      ],
      doubled: [
        "`%` が二重になりました",
        "バッチファイルや INI ファイル用の表記です。それ以外では 1 つにします。",
      ],
      cut: [
        "途中で切れました",
        "項目の長さの上限、ログ、行の折り返しで起こります。どこに上限があるか確認します。",
      ],
      "at-ampersand": [
        "`&` で切れました",
        "引用符のないシェルのコマンドや、URL の中の URL で起こります。引用符で囲むか、`%26` と書きます。",
      ],
      "at-hash": ["`#` で切れました", "フラグメントは送信されません。データなら `%23` と書きます。"],
      "at-space": ["スペースで切れました", "シェルやリンクの自動検出で起こります。`%20` と書きます。"],
    },
  },
);
