// For each language, a program that applies functions to texts with the real runtime.
//
// It reads one text a line, as the hex of its UTF-8. For each text and then each function it prints
// a line: the hex of the result's bytes, or `!` if the function fails. A parser's result is its
// names and values, each followed by U+001F.

/**
 * @typedef {object} Runtime
 * @property {string} program
 * @property {string} file
 * @property {string[]} [flags]
 * @property {string[]} version The arguments that print its version.
 * @property {Record<string, string>} functions The code of each function that the page names.
 * @property {(expressions: string[]) => string} source
 */

/** @type {Record<string, Runtime>} */
export const RUNTIMES = {
  JavaScript: {
    program: "node",
    file: "run.cjs",
    version: ["--version"],
    functions: {
      "JavaScript encodeURIComponent": "encodeURIComponent(s)",
      "JavaScript encodeURI": "encodeURI(s)",
      "JavaScript URLSearchParams": "String(new URLSearchParams({ v: s })).slice(2)",
      "Node querystring.escape": "require('querystring').escape(s)",
      "JavaScript decodeURIComponent": "decodeURIComponent(s)",
      "JavaScript decodeURI": "decodeURI(s)",
      "JavaScript unescape": "unescape(s)",
      // Node's own parser spoils raw characters beside a bad escape, which no browser does.
      "parser JavaScript URLSearchParams":
        "[...new URL('x:?' + s).searchParams].flat().map((it) => it + '\\x1f').join('')",
    },
    source: (expressions) => `
for (const line of require("fs").readFileSync(0, "utf8").split("\\n").slice(0, -1))
  for (const run of [${expressions.map((code) => `(s) => ${code}`)}])
    try { console.log(Buffer.from(run(Buffer.from(line, "hex").toString())).toString("hex")); } catch { console.log("!"); }`,
  },

  Python: {
    program: "python3",
    file: "run.py",
    version: ["--version"],
    functions: {
      'Python quote(safe="")': 'quote(s, safe="")',
      "Python quote": "quote(s)",
      "Python quote_plus": "quote_plus(s)",
      "Python unquote": "unquote(s)",
      "Python unquote_plus": "unquote_plus(s)",
      "parser Python parse_qsl": "''.join(it + '\\x1f' for pair in parse_qsl(s) for it in pair)",
    },
    source: (expressions) => `
import sys
from urllib.parse import *
for line in sys.stdin:
    for run in [${expressions.map((code) => `lambda s: ${code}`)}]:
        try: print(run(bytes.fromhex(line).decode()).encode().hex())
        except Exception: print("!")`,
  },

  Java: {
    program: "java",
    file: "Run.java",
    version: ["--version"],
    functions: {
      "Java URLEncoder": "URLEncoder.encode(s, UTF_8)",
      "Java URLDecoder": "URLDecoder.decode(s, UTF_8)",
    },
    source: (expressions) => `
import static java.nio.charset.StandardCharsets.UTF_8;
import java.net.*;
import java.util.*;
class Run {
  public static void main(String[] arguments) {
    List<java.util.function.UnaryOperator<String>> all = List.of(${expressions.map((code) => `s -> ${code}`)});
    for (var lines = new Scanner(System.in); lines.hasNextLine(); ) {
      var text = new String(HexFormat.of().parseHex(lines.nextLine()), UTF_8);
      for (var run : all)
        try { System.out.println(HexFormat.of().formatHex(run.apply(text).getBytes(UTF_8))); }
        catch (IllegalArgumentException error) { System.out.println("!"); }
    }
  }
}`,
  },

  Go: {
    program: "go",
    file: "run.go",
    flags: ["run"],
    version: ["version"],
    functions: {
      "Go QueryEscape": "url.QueryEscape(s)",
      "Go PathEscape": "url.PathEscape(s)",
      "Go QueryUnescape": "must(url.QueryUnescape(s))",
      "Go PathUnescape": "must(url.PathUnescape(s))",
      "parser Go ParseQuery": "pairs(must(url.ParseQuery(s)))",
    },
    source: (expressions) => `
package main
import ("bufio"; "encoding/hex"; "fmt"; "net/url"; "os"; "strings")
func must[T any](value T, err error) T { if err != nil { panic(err) }; return value }
func pairs(query url.Values) string {
  var all strings.Builder
  for name, values := range query { for _, value := range values { all.WriteString(name + "\\x1f" + value + "\\x1f") } }
  return all.String()
}
func show(run func(string) string, text string) {
  defer func() { if recover() != nil { fmt.Println("!") } }()
  fmt.Printf("%x\\n", run(text))
}
func main() {
  for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
    for _, run := range []func(string) string{${expressions.map((code) => `func(s string) string { return ${code} }`)}} {
      show(run, string(must(hex.DecodeString(lines.Text()))))
    }
  }
}`,
  },

  PHP: {
    program: "php",
    file: "run.php",
    version: ["--version"],
    functions: {
      "PHP rawurlencode": "rawurlencode($s)",
      "PHP urlencode": "urlencode($s)",
      "PHP rawurldecode": "rawurldecode($s)",
      "PHP urldecode": "urldecode($s)",
      "parser PHP parse_str": "pairs($s)",
    },
    source: (expressions) => `<?php
function pairs($s) {
  parse_str($s, $query);
  return implode(array_map(fn($name, $value) => "$name\\x1f$value\\x1f", array_keys($query), $query));
}
while (($line = fgets(STDIN)) !== false)
  foreach ([${expressions.map((code) => `fn($s) => ${code}`)}] as $run) echo bin2hex($run(hex2bin(trim($line)))), "\\n";`,
  },

  Ruby: {
    program: "ruby",
    file: "run.rb",
    version: ["--version"],
    functions: {
      "Ruby ERB::Util.url_encode": "ERB::Util.url_encode(s)",
      "Ruby CGI.escape": "CGI.escape(s)",
      "Ruby CGI.escapeURIComponent": "CGI.escapeURIComponent(s)",
      "Ruby URI.encode_www_form_component": "URI.encode_www_form_component(s)",
      "Ruby URI.encode_uri_component": "URI.encode_uri_component(s)",
      "Ruby CGI.unescape": "CGI.unescape(s)",
      "Ruby URI.decode_www_form_component": "URI.decode_www_form_component(s)",
      "parser Ruby URI.decode_www_form": 'URI.decode_www_form(s).flatten.map { |it| it + "\\x1f" }.join',
    },
    source: (expressions) => `
require "erb"; require "uri"; require(RUBY_VERSION >= "4" ? "cgi/escape" : "cgi")
STDIN.each_line do |line|
  [${expressions.map((code) => `->(s) { ${code} }`)}].each do |run|
    puts run.([line.chomp].pack("H*").force_encoding("UTF-8")).unpack1("H*")
  rescue ArgumentError
    puts "!"
  rescue NoMethodError
    puts "?"
  end
end`,
  },

  ".NET": {
    program: "pwsh",
    file: "run.ps1",
    flags: ["-NoProfile", "-File"],
    version: ["-NoProfile", "-Command", "[Runtime.InteropServices.RuntimeInformation]::FrameworkDescription"],
    functions: {
      ".NET Uri.EscapeDataString": "Uri.EscapeDataString(s)",
      ".NET WebUtility.UrlEncode": "WebUtility.UrlEncode(s)",
      ".NET HttpUtility.UrlEncode": "HttpUtility.UrlEncode(s)",
      ".NET Uri.UnescapeDataString": "Uri.UnescapeDataString(s)",
      ".NET WebUtility.UrlDecode": "WebUtility.UrlDecode(s)",
      ".NET HttpUtility.UrlDecode": "HttpUtility.UrlDecode(s)",
    },
    source: (expressions) => `
Add-Type @'
using System; using System.Net; using System.Text; using System.Web;
public static class Run {
  public static void All() {
    for (string line; (line = Console.ReadLine()) != null; )
      foreach (var run in new Func<string, string>[] { ${expressions.map((code) => `s => ${code}`)} })
        Console.WriteLine(Convert.ToHexString(Encoding.UTF8.GetBytes(run(Encoding.UTF8.GetString(Convert.FromHexString(line))))));
  }
}
'@
[Run]::All()`,
  },

  Perl: {
    program: "perl",
    file: "run.pl",
    version: ["-MURI::Escape", "-e", 'print "$^V, URI::Escape $URI::Escape::VERSION"'],
    functions: {
      "Perl uri_escape_utf8": "uri_escape_utf8(Encode::decode_utf8($s))",
      "Perl uri_unescape": "uri_unescape($s)",
    },
    source: (expressions) => `
use Encode; use URI::Escape;
while (my $line = <STDIN>) {
  chomp $line;
  my $s = pack("H*", $line);
  print unpack("H*", $_), "\\n" for (${expressions});
}`,
  },
};
