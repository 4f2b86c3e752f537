// Edited commands, run by real bash and curl; and lists, read back by Python.

import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { edit, outline, readLines } from "percentlens";
import { button, clipboard, expect, file, needProgram, open, test } from "./site";

const VALUES = [
  "[3,4]",
  '{"a":1}',
  "it's 100% $HOME!",
  "thé & 東京",
  "eHl6+QUJD/RA==",
  '`id` \\ "q"; a=b #c',
  "@list",
  "",
];

function pathOf(entries, name) {
  for (const [at, entry] of entries.entries()) {
    const rest = entry.name === name ? [] : pathOf(entry.children, name);
    if (rest) return [at, ...rest];
  }
}

const changed = (text, name, change) => edit(text, pathOf(outline(text).entries, name), change);

/** Answers with what it read. */
async function echo(request, response) {
  const body = Buffer.concat(await request.toArray());
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  const type = request.headers["content-type"] ?? "";
  const read = new Response(body, { headers: { "content-type": type } });
  const fields =
    body.length === 0
      ? {}
      : type.includes("json")
        ? await read.json()
        : Object.fromEntries(await read.formData());
  const cookies = (request.headers.cookie?.split("; ") ?? []).map((pair) => pair.split(/=(.*)/s, 2));
  response.end(
    JSON.stringify({
      pathname,
      query: Object.fromEntries(searchParams),
      fields,
      cookies: Object.fromEntries(cookies),
    }),
  );
}

const sent = async (command) =>
  JSON.parse(
    (
      await promisify(execFile)("bash", ["-c", command], {
        env: { PATH: process.env.PATH, HOME: "/nonexistent" },
        timeout: 10_000,
      })
    ).stdout,
  );

for (const [place, command] of [
  ["query", "curl -s 'ORIGIN/s?keep=a+b&v=1&ids\\[\\]=2'"],
  ["query", 'curl -sg "ORIGIN/s?keep=[1]&v=1"|cat'],
  ["query", "curl -s ORIGIN/s?keep=1\\&v=1 # a comment"],
  ["query", "curl -sG ORIGIN/s --data-urlencode 'v=old one' -d keep=1"],
  ["fields", "curl -s ORIGIN/s --data-raw $'keep=it\\'s&v=1' -H 'Content-Length: 13'"],
  ["fields", "curl -s ORIGIN/s -F keep=1 -F v=old"],
  ["fields", `curl -s ORIGIN/s -H 'Content-Type: application/json' -d '{"keep":[1],"v":"old"}'`],
]) {
  test(`an edit sends that change and no other: ${command}`, async ({ host }) => {
    for (const program of ["bash", "curl"]) needProgram(program);
    const original = command.replace("ORIGIN", await host(echo));
    const before = await sent(original);
    for (const value of VALUES) {
      const edited = changed(original, "v", { value });
      expect(await sent(edited), edited).toEqual({ ...before, [place]: { ...before[place], v: value } });
    }
    // A member of a JSON body cannot be removed.
    if (command.includes("json")) return;
    const removed = changed(original, "v", null);
    expect(await sent(removed), removed).toEqual({ ...before, [place]: { ...before[place], v: undefined } });
  });
}

test("a raw cookie reaches the server as it was typed", async ({ host }) => {
  for (const program of ["bash", "curl"]) needProgram(program);
  const command = `curl -s ${await host(echo)} -b 'keep=caf%C3%A9; s=ab+cd/ef=='`;
  const { cookies } = await sent(changed(command, "s", { value: "eHl6+QUJD/RA==" }));
  expect(cookies).toEqual({ keep: "caf%C3%A9", s: "eHl6+QUJD/RA==" });
});

test("an edit that cannot be made is refused", () => {
  for (const path of [[9], [-1], [0, 0, 0, 0]])
    expect(() => edit("a=1&b=2", path, { value: "x" })).toThrow(expect.objectContaining({ code: "refused" }));
});

test("every level pages alike", () => {
  const cookies = Array.from({ length: 8000 }, (_, at) => `c${at}=v`).join("; ");
  const count = (entries) => entries.reduce((sum, { children }) => sum + 1 + count(children), 0);
  expect(count(outline(`curl https://a.example/ -b '${cookies}'`, { count: 10 }).entries)).toBeLessThan(20);
});

const python = (code, input) =>
  execFileSync("python3", ["-c", `import sys,csv,json,io\nt=sys.stdin.buffer.read().decode()\n${code}`], {
    input,
    encoding: "utf8",
  });

async function decodedLines(page, text) {
  await open(page, { view: "decode" });
  await page.locator("#file").setInputFiles(file("list.txt", text));
  await button(page, "Copy decoded lines").click();
  await expect(button(page, "Copied")).toBeVisible();
  return clipboard(page);
}

const TABLE = [
  ["url", "mail", "grade"],
  ["https://e.example/?q=caf%C3%A9%2C+th%C3%A9%3B+%22x%22", "bob+tag@x.example", "A+"],
  ["https://e.example/a,b?q=1", "two,\nlines\r\n", "50%"],
  ["https://e.example/%E6%9D%B1", "", 'say "hi"'],
];
const DECODED = [
  "url",
  'https://e.example/?q=café, thé; "x"',
  "https://e.example/a,b?q=1",
  "https://e.example/東",
];

for (const [delimiter, lineterminator, quoting, above] of [
  [",", "\r\n", 0, "\ufeff"],
  [";", "\n", 0, "Links of May\n\n"],
  ["\t", "\r", 0, ""],
  [",", "\n", 1, ""],
]) {
  const format = JSON.stringify({ delimiter, lineterminator, quoting });
  test(`Python reads the same cells from a decoded table: ${format}`, async ({ page }) => {
    needProgram("python3");
    const saved =
      above + python(`csv.writer(sys.stdout,**${format}).writerows(json.loads(t))`, JSON.stringify(TABLE));
    expect(readLines(saved).format).toMatchObject({ kind: "csv", separator: delimiter });
    const rows = JSON.parse(
      python(
        `print(json.dumps(list(csv.reader(io.StringIO(t,newline=""),**${format}))))`,
        await decodedLines(page, saved),
      ),
    );
    expect(rows.slice(-4)).toEqual(TABLE.map(([, ...others], at) => [DECODED[at], ...others]));
  });
}

test("Python reads the same values from decoded JSON lines", async ({ page }) => {
  needProgram("python3");
  const saved = python(
    "for url,mail,grade in json.loads(t): print(json.dumps(dict(url=url,mail=mail,grade=grade)))",
    JSON.stringify(TABLE.slice(1)),
  );
  const rows = JSON.parse(
    python(
      "print(json.dumps([list(json.loads(line).values()) for line in t.splitlines()]))",
      await decodedLines(page, saved),
    ),
  );
  expect(rows).toEqual(TABLE.map(([, ...others], at) => [DECODED[at], ...others]).slice(1));
});
