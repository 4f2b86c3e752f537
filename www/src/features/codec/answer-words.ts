import { catalogue } from "../../ui/language";

export const answerText = catalogue(
  {
    readAs: {
      plain: "Read as plain text",
      outline: "Read part by part",
      list: "Read line by line",
      query: "Write it as a query",
    },
    editParts: "Edit parts",
    copyDecoded: "Copy decoded",
    copyJson: "Copy as JSON",
    selectedValue: "The selected value, at its own level.",
  },
  {
    readAs: {
      plain: "ただのテキストとして読む",
      outline: "要素ごとに読む",
      list: "一覧として読む",
      query: "クエリ文字列にする",
    },
    editParts: "要素を編集",
    copyDecoded: "デコード結果をコピー",
    copyJson: "JSON でコピー",
    selectedValue: "選択した値を、その階層の表記で示しています。",
  },
);
