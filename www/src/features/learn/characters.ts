// The characters of the exercise, which never run out.

/** Kept and escaped, and every length. */
const OPENING = ["ü", "&", "ア", "~", "Ω", "🎉", " ", "€", "!"];

/** Punctuation, Latin, Greek, Cyrillic, arrows, kana, kanji, Hangul and emoji that every font has. */
const RANGES = [
  [0x21, 0x2f],
  [0xe0, 0xff],
  [0x3b1, 0x3c9],
  [0x430, 0x44f],
  [0x2190, 0x2199],
  [0x3041, 0x3093],
  [0x4e00, 0x4eff],
  [0xac00, 0xad00],
  [0x1f400, 0x1f43c],
  [0x1f600, 0x1f637],
] as const;

const below = (limit: number): number => Math.floor(Math.random() * limit);

/** `round` counts from 0. */
export function characterFor(round: number, last: string): string {
  const [first, end] = RANGES[below(RANGES.length)] ?? RANGES[0];
  const character = OPENING[round] ?? String.fromCodePoint(first + below(end - first + 1));
  return character === last ? characterFor(OPENING.length, last) : character;
}
