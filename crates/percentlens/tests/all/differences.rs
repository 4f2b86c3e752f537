use percentlens::page::fit;
use percentlens::page::{Difference, Why, differences};
use percentlens::url::NearMatchCause::*;
use proptest::prelude::*;

use crate::common;

/// `name: fir[s]t | fir[x]t`
fn shown(row: &Difference) -> String {
    let names: Vec<_> =
        row.labels.iter().map(|it| it.name.clone().unwrap_or(format!("{:?}", it.kind))).collect();
    let side = |stretches: &Option<Vec<(String, bool)>>| match stretches {
        None => "-".to_owned(),
        Some(all) => all
            .iter()
            .map(|(text, differs)| if *differs { format!("[{text}]") } else { text.clone() })
            .collect(),
    };
    format!("{}: {} | {}", names.join("/"), side(&row.sides[0]), side(&row.sides[1]))
}

fn rows(first: &str, second: &str) -> Vec<String> {
    differences(first, second).rows.iter().map(shown).collect()
}

fn why(first: &str, second: &str) -> Why {
    differences(first, second).rows.remove(0).why
}

#[test]
fn parameters_are_matched_by_name_and_only_what_differs_is_marked() {
    assert_eq!(
        rows("/f?a=1&a=2&n=my%20p~1%2A.jpg&t=x", "/f?new=1&a=1&a=3&n=my+p%7E1*.jpg"),
        [
            "a: [2] | [3]",
            "n: my[%20]p[~]1[%2A].jpg | my[+]p[%7E]1[*].jpg",
            "t: [x] | -",
            "new: - | [1]"
        ]
    );
    assert_eq!(rows("?to=%2Fa%3Fq%3D1%26p%3D2", "?to=%2Fa%3Fq%3D1%26p%3D3"), ["to/p: [2] | [3]"]);
    assert_eq!(rows("/a", "/a?"), ["Text: /a | /a[?]"]);
    assert_eq!(why("?a=1&b=2", "?b=2&a=1"), Why::Order);
}

#[test]
fn an_unexplained_part_hides_no_other_cause() {
    let all = differences("/?q=caf%C3%A9&sig=0a1b2c3d", "/?q=caf%E9&sig=9f8e7d6c");
    assert!(matches!(all.rows[0].why, Why::Story { .. }));
    assert_eq!((&all.rows[1].why, all.same_count), (&Why::Other, 1));
}

#[test]
fn a_cause_is_true_for_its_place() {
    assert_eq!(why("/?a=x%2Fy", "/?a=x/y"), Why::Same);
    assert_eq!(why("/?a=x%20y", "/?a=x+y"), Why::Same);
    assert_eq!(why("mailto:?cc=a%2Bb", "mailto:?cc=a+b"), Why::Same);
    assert_eq!(why("münchen.de/a", "xn--mnchen-3ya.de/a"), Why::Same);
    assert_eq!(why("https://h:443/", "https://h/"), Why::Same);
    assert_eq!(why("/x%2Fy", "/x/y"), Why::Near { causes: vec![EscapedSlash] });
    assert_eq!(why("/?a=x%2By", "/?a=x+y"), Why::Near { causes: vec![EscapedPlus] });
    assert_eq!(why("/straße", "/strasse"), Why::Other);
    let hosts =
        rows("https://good.example%5C@evil.example/", r"https://good.example\@evil.example/");
    assert!(hosts.iter().any(|row| row.starts_with("Host")), "{hosts:?}");
}

#[test]
fn what_the_eye_cannot_see_is_named() {
    let unseen = |first, second| match why(first, second) {
        Why::Unseen { characters, .. } => characters,
        other => panic!("{other:?}"),
    };
    assert_eq!(unseen("https://pay.example/", "https://p\u{430}y.example/"), [['a'], ['\u{430}']]);
    assert_eq!(unseen("/a-b", "/a%E2%80%93b"), [['-'], ['–']]);
    assert_eq!(unseen("ab", "a\u{200B}b"), [vec![], vec!['\u{200B}']]);
    assert_eq!(unseen("é", "e\u{301}"), [vec!['é'], vec!['e', '\u{301}']]);
}

#[test]
fn a_url_inside_one_text_is_offered() {
    let login = "https://id.example/auth?client=1&redirect_uri=https%3A%2F%2Fapp.example%2Fcb%2F";
    let inner = differences("https://app.example/cb", login).inner.unwrap();
    assert_eq!(
        (inner.side, &*inner.name, &*inner.url),
        (1, "redirect_uri", "https://app.example/cb/")
    );
    assert_eq!(differences(login, &login.replace('1', "2")).inner, None);
}

#[test]
fn a_fit_needs_evidence() {
    let fitting = |text| fit(text).map(|fit| fit.fitting.concat());
    let java = fitting("my+photos%2F%7E2026*").unwrap();
    assert!(java.contains(&"Java URLEncoder") && java.contains(&"JavaScript URLSearchParams"));
    assert!(!java.contains(&"Python quote"));
    assert_eq!(fitting("https://example.com/?a=%7E+x&b=*"), Some(java));
    for text in ["abc", "a+b", "caf%C3%A9", "%zz%20", "%7E~%20"] {
        assert_eq!(fitting(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn texts_that_differ_have_a_row(first in common::encoded_text(), second in common::encoded_text(), start in "(https://h/\\?a=|/|)") {
        let all = differences(&format!("{start}{first}"), &format!("{start}{second}"));
        prop_assert_eq!(all.rows.is_empty(), first == second);
    }
}
