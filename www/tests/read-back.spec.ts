// What the outline says of a command, against what bash and curl send; and tables, against Python's csv.

import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { edit, outline, readLines } from "percentlens";
import { button, clipboard, expect, input, needProgram, open, test } from "./site";

async function echo(request, response) {
  const body = (await request.toArray()).join("");
  response.end(`${request.method} ${request.url} ${body}\n`);
}

/** Each request that arrived, or nothing if the command failed. */
const sent = (command) =>
  promisify(execFile)("bash", ["-c", command], { env: { PATH: process.env.PATH }, timeout: 10_000 }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );

test("a command has an obstacle exactly when curl does not send the URL that is shown", async ({ host }) => {
  for (const program of ["bash", "curl"]) needProgram(program);
  const origin = await host(echo);
  const queries = [
    "a=1",
    "f[name]=x",
    "a[]=1",
    "a=[1-2]",
    "a={b,c}",
    "a=b]",
    "f\\[n\\]=x",
    "a=1;b=2",
    "$top=2",
    "a=$5",
    "a=b$",
    "a=^%2F",
  ];
  for (const query of queries)
    for (const quote of ["", "'", '"'])
      for (const flags of ["-s", "-sg"]) {
        const command = `curl ${flags} ${quote}${origin}/?${query}${quote}`;
        const { entries, obstacle } = outline(command);
        const isAsShown = (await sent(command)) === `GET ${entries[0].value.slice(origin.length)}`;
        expect(obstacle === undefined, command).toBe(isAsShown);
      }
});

test("without its only pair, a command still posts to its URL", async ({ host }) => {
  for (const program of ["bash", "curl"]) needProgram(program);
  const origin = await host(echo);
  for (const data of [
    "-d k=1",
    "-dk=1",
    "-d'k=1'",
    '-d "k=1"',
    "-d k='1'",
    "-d 'k'=1",
    "-sd k=1",
    "--data-raw k=a\\ b",
  ]) {
    const command = edit(`curl -s ${data} ${origin}/p`, [1, 0], null);
    expect(await sent(command), command).toBe("POST /p");
  }
});

const python = (code, text) =>
  execFileSync("python3", ["-c", `import sys,csv,json,io\nt=sys.stdin.buffer.read().decode()\n${code}`], {
    input: text,
    encoding: "utf8",
  });

test("Python reads the same cells after decoding, whichever separators they hold", () => {
  needProgram("python3");
  const notes = ["red;blue", "1,50", "a\tb", 'say "hi"; ok, bye', ""];
  const links = [
    ["https://h.example/?q=a%2Cb%3Bc", "https://h.example/?q=a,b;c"],
    ["https://h.example/a;b?q=1,2+3", "https://h.example/a;b?q=1,2 3"],
    [
      "https://a.example/?q=%2C%3B https://b.example/%22th%C3%A9",
      'https://a.example/?q=,; https://b.example/"thé',
    ],
    ["https://h.example/caf%C3%A9 404", "https://h.example/café 404"],
  ];
  const tables = [",", ";", "\t"].flatMap((delimiter) =>
    notes.flatMap((note) =>
      links.flatMap((link) =>
        [false, true].map((isUrlFirst) => {
          const rows = (url) =>
            [
              ["note", "url"],
              [note, url],
              [note, url],
            ].map((row) => (isUrlFirst ? row.toReversed() : row));
          return { delimiter, saved: rows(link[0]), meant: rows(link[1]) };
        }),
      ),
    ),
  );
  const saved = JSON.parse(
    python(
      "def w(x):\n f=io.StringIO();csv.writer(f,delimiter=x['delimiter']).writerows(x['saved']);return f.getvalue()\nprint(json.dumps([w(x) for x in json.loads(t)]))",
      JSON.stringify(tables),
    ),
  );
  const decoded = tables.map(({ delimiter }, at) => [
    delimiter,
    readLines(saved[at]).rows.map(({ text }) => text),
  ]);
  const read = python(
    "print(json.dumps([list(csv.reader(rows,delimiter=d)) for d,rows in json.loads(t)]))",
    JSON.stringify(decoded),
  );
  expect(JSON.parse(read)).toEqual(tables.map(({ meant }) => meant));
});

test("Fix all names the charset, and leaves lines in another alone", async ({ page }) => {
  const [camera, weather] = ["/?q=%83J%83%81%83%89", "/?q=%CF%EE%E3%EE%E4%E0"];
  await open(page, { view: "decode", text: [camera, weather, camera].join("\n") });
  await button(page, "Fix all lines read as Shift_JIS").click();
  const fixed = `/?q=${encodeURIComponent("カメラ")}`;
  await expect(input(page)).toHaveValue([fixed, weather, fixed].join("\n"));
});

test("a command that is copied decoded still has its values as text", async ({ page }) => {
  needProgram("bash");
  const value = `it's "$HOME"; echo \`id\` \\ é`;
  const escaped = encodeURIComponent(value).replaceAll("'", "%27");
  await open(page, { view: "decode" });
  for (const quote of ["", "'", '"']) {
    await input(page).fill(`curl -g ${quote}h.example/?q=${escaped}${quote} -d ${quote}a=${escaped}${quote}`);
    await button(page, "Copy decoded").click();
    await expect.poll(() => clipboard(page)).toContain("é");
    const words = await sent(`curl() { printf '%s\\n' "$@"; }; ${await clipboard(page)}`);
    expect(words.split("\n")).toEqual(["-g", `h.example/?q=${value}`, "-d", `a=${value}`]);
    await page.evaluate(() => navigator.clipboard.writeText(""));
  }
});
