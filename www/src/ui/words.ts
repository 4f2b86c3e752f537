import { catalogue } from "./language";

export const commonText = catalogue(
  {
    copy: "Copy",
    copied: "Copied",
    copyFailed: "The browser did not allow copying. Select the text and copy it yourself.",
    download: "Download",
    previous: "Previous",
    next: "Next",
    position: "Position in the text",
    try: "Try",
    working: "Working through the whole text…",
    loading: "Loading…",
    crashed: "The engine failed on this input and was restarted. Your text is intact.",
    retry: "Try again",
    changed: "The input was changed.",
  },
  {
    copy: "コピー",
    copied: "コピー済み",
    copyFailed: "ブラウザーがコピーを許可しませんでした。テキストを選択してコピーしてください。",
    download: "ダウンロード",
    previous: "前へ",
    next: "次へ",
    position: "テキスト内の位置",
    try: "例",
    working: "テキスト全体を処理しています…",
    loading: "読み込み中…",
    crashed: "この入力の処理中にエンジンが停止したため、再起動しました。入力したテキストは残っています。",
    retry: "再試行",
    changed: "入力を書き換えました。",
  },
);
