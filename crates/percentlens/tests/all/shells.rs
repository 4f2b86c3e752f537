//! Commands are read and edited for their own shell. www/tests/read-back.spec.ts runs those for bash.

use percentlens::outline::{ObstacleCode, outline};
use percentlens::page::decoded;

use crate::requests::{changed, pairs};

fn set(text: &str, name: &str, value: &str) -> String {
    changed(text, name, Some((None, Some(value))))
}

#[test]
fn each_shell_is_known_by_its_own_signs() {
    for (command, pair) in [
        ("curl 'h.example/?v=^%2Fblog'", "v=^/blog"),
        ("curl \"h.example/?v=^%2Fblog\"", "v=^/blog"),
        ("curl h.example -d 'v=a ^\"b^%^41`\"'", "v=a ^\"b^%^41`\""),
        ("curl h.example -H \"At: `date`\" -d \"v=\\$1\"", "v=$1"),
        (r#"curl "h.example/?v=^%^41""#, "v=A"),
        ("curl h.example/?v=1^&v=1", "v=1"),
        (r#"curl "h.example" --data-raw "{""v"":""b c""}""#, "v=b c"),
        (r"curl.exe h.example -d v=a\b", r"v=a\b"),
        (r"C:\>curl h.example -d v=a\b", r"v=a\b"),
        (r"curl h.example -o C:\out.txt -d v=a\b", r"v=a\b"),
        (r#"curl h.example -H "Key: %API_KEY%" -d v=a\b"#, r"v=a\b"),
        ("curl h.example `\r\n -d \"v=`$a\\`\"b\"", "v=$a\\\"b"),
        ("curl.exe h.example -d 'v=it''s'", "v=it's"),
        (r"PS C:\> curl h.example -d v=a\b`;c", r"v=a\b;c"),
        (r"PS C:\> curl h.example -d v=$'a\n'", r"v=$a\n"),
        ("irm https://h.example/?v=1 -Method Post", "v=1"),
    ] {
        let mut found = pairs(command);
        found.dedup();
        assert_eq!(found, [pair], "{command}");
    }
}

#[test]
fn an_edit_is_quoted_for_the_commands_shell() {
    for (command, old, new) in [
        ("curl.exe h.example --data-urlencode \"v=old\"", "old", "it's $5 & up!"),
        ("curl h.example `\n --data-urlencode \"v=old\"", "old", "it's `$5 & up!"),
        ("curl h.example `\n --data-urlencode 'v=old'", "old", "it''s $5 & up!"),
        ("curl h.example `\n --data-urlencode v=old", "old", "it`'s` `$5` `&` up`!"),
        (r#"curl h.example --json "{""v"":""old""}""#, "old", "it's $5 & up!"),
        (r#"curl.exe h.example --json "{\"v\":\"old\"}""#, "old", "it^'s ^$5 ^& up^!"),
    ] {
        assert_eq!(set(command, "v", "it's $5 & up!"), command.replace(old, new));
    }
}

#[test]
fn a_windows_command_with_no_caret_gets_one_only_where_cmd_needs_it() {
    let command = "curl.exe \"h.example/?v=old\" -d w=old";
    assert_eq!(
        set(&set(command, "v", "é (1)"), "w", "a b"),
        "curl.exe \"h.example/?v=%C3%A9%20(1)\" -d w=a%20b"
    );
    // cmd would put its directory in the place of `%CD%`.
    assert!(set(command, "v", "\u{370}").contains(r#"v="^%"CD"^%"B0""#));
    assert!(set("curl h.example `\n -F v=old", "v", "a,b").ends_with("v=a`,b"));
}

#[test]
fn an_option_keeps_an_argument_when_its_last_pair_goes() {
    for (command, left) in [
        ("curl -d k=1 h.example", "curl -d '' h.example"),
        ("curl -sdk=1 h.example", "curl -sd '' h.example"),
        ("curl -d'k=1' h.example", "curl -d'' '' h.example"),
        ("curl.exe -d k=1 h.example", "curl.exe -d \"\" h.example"),
        ("curl -b k=1 h.example", "curl h.example"),
        (r"curl.exe -F k=a\ h.example", "curl.exe h.example"),
        (r"curl.exe h.example -F k=a\", "curl.exe h.example"),
    ] {
        assert_eq!(changed(command, "k", None), left);
    }
}

#[test]
fn an_emptied_number_takes_a_number_again() {
    let emptied = set(r#"curl h.example --json '{"n":1,"s":"a"}'"#, "n", "");
    assert_eq!(
        set(&set(&emptied, "n", "25"), "s", ""),
        r#"curl h.example --json '{"n":25,"s":""}'"#
    );
}

#[test]
fn a_bare_file_name_gets_quotes_when_it_needs_them() {
    let header = "Content-Disposition: attachment; filename=a.txt; size=1";
    for (name, written) in [
        ("b-2.txt", "b-2.txt"),
        ("my file.txt", "\"my file.txt\""),
        ("a;b,\"c\".txt", r#""a;b,\"c\".txt""#),
        ("", "\"\""),
    ] {
        assert_eq!(set(header, "filename", name), header.replace("a.txt", written));
    }
}

#[test]
fn a_request_that_is_not_sent_as_shown_has_an_obstacle() {
    use ObstacleCode::*;
    for (command, expected) in [
        ("curl 'https://h/?filter[name]=x'", Some((CurlGlob, "[name"))),
        ("curl 'http://[::1]/{a,b}'", Some((CurlGlob, "{a"))),
        (r"curl 'http://[::1]:80/?a[]=1&b\[c\]=2' -d 'd[e]={}'", None),
        ("curl -g 'https://h/?filter[name]=x'", None),
        ("curl https://h/a;jsessionid=1", Some((UnquotedSemicolon, ";j"))),
        ("curl https://h/?ids=1;2", Some((UnquotedSemicolon, ";2"))),
        ("curl https://h/?a=1; echo done", None),
        ("curl.exe https://h/?a=1&b=2", Some((UnquotedAmpersand, "&b"))),
        ("curl \"https://h/?$filter=a&$top=2\"", Some((ShellExpansion, "$filter"))),
        ("curl \"https://h/${id}\"", Some((ShellExpansion, "${id"))),
        ("curl https://h/ --data-urlencode \"$top=2\"", Some((ShellExpansion, "$top"))),
        ("curl -g https://h/?a={b,c}", Some((ShellExpansion, "{b"))),
        ("curl \"https://h/?at=`date`\"", Some((ShellExpansion, "`date"))),
        ("curl https://h/ -d price=$5", Some((ShellExpansion, "$5"))),
        ("iwr \"https://h/?$filter=a\"", Some((ShellExpansion, "$filter"))),
        ("iwr \"https://h/?`$filter=$([char]233)\"", None),
        ("curl \"https://h/?\\$a=1$\" -d '$b=2' -H \"Authorization: $TOKEN\"", None),
        ("iwr 'https://h/' -Body @{ 'location' = 'Paris' }", Some((UnreadBody, "-Body"))),
        ("$b = @{\n  a = 1\n}\nirm https://h/ -Body $b", Some((UnreadBody, "-Body"))),
        ("fetch(\"https://h/\", { body: JSON.stringify(a) })", Some((UnreadBody, "body"))),
    ] {
        let found = outline(command).obstacle.map(|it| (it.code, it.span.start));
        assert_eq!(
            found,
            expected.map(|(code, at)| (code, command.find(at).unwrap())),
            "{command}"
        );
    }
    assert_eq!(outline("iwr 'https://h/' -Body @{ 'location' = 'Paris' }").entries.len(), 1);
}

#[test]
fn a_decoded_command_has_no_caret_before_a_letter() {
    let command = r#"curl ^"https://h.example/?q=caf^%^C3^%^A9^%^26^%^E6^%^9D^%^B1^""#;
    assert_eq!(decoded(command, &Default::default()), r#"curl ^"https://h.example/?q=café^&東^""#);
}
