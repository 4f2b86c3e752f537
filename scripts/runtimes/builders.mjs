// Runs the code that the page offers for building a URL, and reads the result with Node's `URL`.

import { spawnSync } from "node:child_process";

const PAIRS = [
  ["q", 'it\'s 100% "$HOME" #{1} `id` \\ NAME'],
  ["ids[]", "thé & 東京 😀"],
  ["t", "a+b\nc"],
];

export const URLS = [PAIRS, [...PAIRS, ["q", "again"]]].map(
  (pairs) => `https://example.invalid/a%20b?${new URLSearchParams(pairs)}`,
);

/**
 * What makes each language's code a whole program that prints its URL.
 * @type {Record<string, (code: string) => string>}
 */
export const PRINTERS = {
  JavaScript: (code) => `${code}\nconsole.log("%s", url.href);`,
  Python: (code) => `${code}\nprint(url)`,
  Go: (code) => `package main\nimport ("fmt"; "net/url")\nfunc main() {\n${code}\nfmt.Println(link)\n}`,
  PHP: (code) => `<?php\n${code}\necho $url;`,
  Ruby: (code) => `${code}\nputs url`,
};

/**
 * It sends nothing: the one protocol that curl may use is not the URL's.
 * @param {string} command
 */
export const urlOfCurl = (command) =>
  spawnSync("bash", ["-c", `${command} -s --proto =file -w '%{url_effective}'`], { encoding: "utf8" }).stdout;

/**
 * Go sorts the names, so their order does not count.
 * @param {string} text
 */
export function meaningOf(text) {
  const { origin, pathname, searchParams } = new URL(text);
  searchParams.sort();
  return JSON.stringify([origin, pathname, [...searchParams]]);
}
