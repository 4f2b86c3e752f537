import { catalogue } from "../../ui/language";

export const answerText = catalogue(
  {
    readAs: { plain: "Read as plain text", outline: "Read part by part", list: "Read line by line" },
    editParts: "Edit parts",
    copyDecoded: "Copy decoded",
    selectedValue: "The selected value, at its own level.",
  },
  {
    readAs: { plain: "ただのテキストとして読む", outline: "要素ごとに読む", list: "1 行ずつ読む" },
    editParts: "要素を編集",
    copyDecoded: "デコード結果をコピー",
    selectedValue: "選択した値を、その階層の表記で示しています。",
  },
);
