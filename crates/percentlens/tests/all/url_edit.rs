use percentlens::url::UrlEdit::{AppendPair, AppendSegment, Remove, Set};
use percentlens::url::UrlPartKind::{self, *};
use percentlens::url::{
    EditError, PartAddress, UrlEdit, UrlPart, edit_url, parse_url, query_pairs,
};
use percentlens::{Mode, encode};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{common, url_inputs};

fn edited(
    text: &str,
    address: &[(UrlPartKind, usize)],
    edit: UrlEdit,
) -> Result<String, EditError> {
    let address: Vec<_> = address.iter().map(|&(kind, i)| PartAddress::new(kind, i)).collect();
    Ok(edit_url(text, &address, edit)?.apply(text))
}

#[test]
fn sets_a_part_and_keeps_the_spelling_around_the_change() {
    for (text, kind, index, new, expected) in [
        (" /?a=%c3%a9%ff&b=%7e\n", Value, 0, "é\u{FFFD}&=", " /?a=%c3%a9%ff%26%3D&b=%7e\n"),
        ("a=x+y", Value, 0, "x y z+", "a=x+y+z%2B"),
        ("a=x", Value, 0, "x y", "a=x%20y"),
        ("mailto:a+b@c?s=+", Value, 0, "+ ", "mailto:a+b@c?s=+%20"),
        ("mailto:a", Segment, 0, "a@b?", "mailto:a@b%3F"),
        ("mailto:a", Segment, 0, "", "mailto:"),
        ("/a/b", Segment, 1, "c/d?", "/a/c%2Fd%3F"),
        ("?a=100%", Value, 0, "100%41", "?a=100%2541"),
        ("?a=%C3x%A9", Value, 0, "\u{FFFD}\u{FFFD}", "?a=%EF%BF%BD%A9"),
        ("?a&b", Key, 0, "", "?=&b"),
        ("http://a/", Host, 0, "bücher.example", "http://bücher.example/"),
        ("http://a/", Host, 0, "[::1]", "http://[::1]/"),
        ("postgres://a/", Host, 0, "/run", "postgres://%2Frun/"),
        ("http://a:1/", Port, 0, "", "http://a:/"),
        ("a%20b", Text, 0, "a b/", "a%20b%2F"),
        ("?a&b", Value, 0, "1", "?a=1&b"),
        ("/a\n", Fragment, 0, "b c", "/a#b%20c\n"),
        ("x://h/", Port, 0, "8", "x://h:8/"),
        ("x://h/", User, 0, "a@b", "x://a%40b@h/"),
        ("x://u@h/", Password, 0, "#/", "x://u:%23%2F@h/"),
        ("x://h/", Password, 0, "p", "x://:p@h/"),
        ("example.com/a", Scheme, 0, "https", "https://example.com/a"),
        ("//h", Scheme, 0, "ws", "ws://h"),
    ] {
        assert_eq!(edited(text, &[(kind, index)], Set(new)).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn removes_a_part_with_its_delimiter() {
    let url = "x://u:p@h:1/a/b?c=1&d#e";
    for (text, kind, index, expected) in [
        (url, Scheme, 0, "//u:p@h:1/a/b?c=1&d#e"),
        (url, User, 0, "x://h:1/a/b?c=1&d#e"),
        (url, Password, 0, "x://u@h:1/a/b?c=1&d#e"),
        (url, Port, 0, "x://u:p@h/a/b?c=1&d#e"),
        (url, Segment, 0, "x://u:p@h:1/b?c=1&d#e"),
        (url, Key, 0, "x://u:p@h:1/a/b?d#e"),
        (url, Key, 1, "x://u:p@h:1/a/b?c=1#e"),
        (url, Value, 0, "x://u:p@h:1/a/b?c&d#e"),
        (url, Fragment, 0, "x://u:p@h:1/a/b?c=1&d"),
        ("/a?b=1#c", Key, 0, "/a#c"),
        (" b=1", Key, 0, " "),
        ("a/b/c", Segment, 0, "b/c"),
    ] {
        assert_eq!(edited(text, &[(kind, index)], Remove).as_deref(), Ok(expected));
    }
}

#[test]
fn appends_pairs_and_segments() {
    let pair = AppendPair { key: "k&", value: Some("é") };
    for (text, edit, expected) in [
        ("https://h#f", pair, "https://h?k%26=%C3%A9#f"),
        ("/?", pair, "/?k%26=%C3%A9"),
        ("a=1\n", pair, "a=1&k%26=%C3%A9\n"),
        ("", pair, "k%26=%C3%A9"),
        ("/?a&", AppendPair { key: "b", value: None }, "/?a&b"),
        ("/?a", AppendPair { key: "", value: None }, "/?a&="),
        ("https://h?q", AppendSegment("a/b"), "https://h/a%2Fb?q"),
        ("/a/", AppendSegment("b"), "/a/b"),
    ] {
        assert_eq!(edited(text, &[], edit).as_deref(), Ok(expected));
    }
}

#[test]
fn refuses_what_would_break_the_url() {
    for (text, kind, edit, error) in [
        ("http://h/", Scheme, Set("1a"), EditError::InvalidScheme),
        ("http://h/", Port, Set("65536"), EditError::InvalidPort),
        ("http://h/", Port, Set("+1"), EditError::InvalidPort),
        ("http://h/", Host, Set(""), EditError::InvalidHost),
        ("http://h/", Host, Set("a/b"), EditError::InvalidHost),
        ("http://h/", Host, Set("[::1]@[::2]"), EditError::InvalidHost),
        ("http://h/", Key, Remove, EditError::NoSuchPart),
        ("/a", Port, Set("1"), EditError::NoSuchPart),
        ("/a/b", Segment, Set(""), EditError::ChangesStructure),
        ("/a//b", Segment, Remove, EditError::ChangesStructure),
        ("example.com/a", Host, Set("exam"), EditError::ChangesStructure),
    ] {
        assert_eq!(edited(text, &[(kind, 0)], edit), Err(error), "{text} {edit:?}");
    }
}

#[test]
fn edits_inside_nested_levels() {
    let text = "/?u=https%3a%2f%2fh%2f%25ff%3fa%3d1#/r?b=%26";
    let pair = AppendPair { key: "c", value: Some(" ") };
    for (address, edit, old, new) in [
        (&[(Value, 0), (Value, 0)][..], Set("1&2"), "%3d1", "%3d1%25262"),
        (&[(Value, 0), (Key, 0)], Remove, "%3fa%3d1", ""),
        (&[(Value, 0)], pair, "%3d1", "%3d1%26c%3D%2520"),
        (&[(Fragment, 0), (Value, 0)], Set("&="), "b=%26", "b=%26%3D"),
    ] {
        assert_eq!(edited(text, address, edit), Ok(text.replace(old, new)));
    }
}

#[test]
fn typing_sixteen_levels_down_encodes_every_level() {
    let wrap = |value: &str| {
        (0..17).fold(value.to_owned(), |inner, _| {
            format!("x://h?u={}", encode(&inner, Mode::Component))
        })
    };
    let mut text = wrap("old");
    for typed in ["", "5", "5%", "5%4", "5%41", "5%41 é&"] {
        text = edited(&text, &[(Value, 0); 17], Set(typed)).unwrap();
        assert_eq!(text, wrap(typed));
    }
}

fn other_parts(parts: &[UrlPart], edited: PartAddress) -> Vec<(PartAddress, &str)> {
    let is_own_value = |part: &UrlPart| part.address == PartAddress::new(Value, edited.index);
    let others = parts.iter().filter(|part| part.address != edited);
    let others =
        others.filter(|part| !(edited.kind == Key && is_own_value(part) && part.raw.is_empty()));
    others.map(|part| (part.address, part.raw.as_str())).collect()
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn a_set_touches_only_its_part(text in url_inputs::pasted(), index: Index, new in url_inputs::jumble()) {
        let before = parse_url(&text).level.parts;
        if before.is_empty() {
            return Ok(());
        }
        let part = index.get(&before);
        match edit_url(&text, &[part.address], Set(&new)) {
            Ok(splice) => {
                prop_assert!(part.span.start <= splice.span.start && splice.span.end <= part.span.end);
                // Plain text may gain a structure, and the scheme decides whether `\` is a slash.
                if part.address.kind != Text && !(part.address.kind == Scheme && text.contains('\\')) {
                    let after = parse_url(&splice.apply(&text)).level.parts;
                    let read = &after.iter().find(|p| p.address == part.address).unwrap().decoded;
                    // In a mail's fields every line break is written as CR LF.
                    let is_mail = text.trim_start().to_lowercase().starts_with("mailto:");
                    let lines = |value: &str| if is_mail { value.replace("\r\n", "\n").replace('\r', "\n") } else { value.to_owned() };
                    prop_assert_eq!(lines(read), lines(&new));
                    prop_assert_eq!(other_parts(&before, part.address), other_parts(&after, part.address));
                }
            }
            Err(error) => prop_assert_ne!(error, EditError::NoSuchPart),
        }
    }

    #[test]
    fn a_nested_value_takes_any_text(old in common::encoded_text(), new in url_inputs::jumble()) {
        let inner = format!("https://h/%ff?a={}&z", old.replace(['#', '&'], ""));
        let text = format!("/?u={}&b=%7e", encode(&inner, Mode::Component));
        let after = edited(&text, &[(Value, 0), (Value, 0)], Set(&new)).unwrap();
        prop_assert!(after.starts_with("/?u=https%3A%2F%2Fh%2F%25ff%3Fa%3D") && after.ends_with("%26z&b=%7e"));
        let inner = query_pairs(&after).next().unwrap().value.unwrap();
        prop_assert_eq!(query_pairs(&inner).next().unwrap().value, Some(new));
    }

    #[test]
    fn removing_a_pair_leaves_the_others(query in url_inputs::jumble(), index: Index) {
        let text = format!("https://h/?a&{query}#end");
        let mut pairs: Vec<_> = query_pairs(&text).collect();
        let index = index.index(pairs.len());
        pairs.remove(index);
        let after = edited(&text, &[(Key, index)], Remove).unwrap();
        prop_assert_eq!(query_pairs(&after).collect::<Vec<_>>(), pairs);
    }

    #[test]
    fn any_other_edit_gives_a_splice_that_fits(text in url_inputs::pasted()) {
        let pair = AppendPair { key: "", value: None };
        for part in parse_url(&text).level.parts {
            let inner = part.nested.iter().flat_map(|level| &level.parts);
            let addresses = inner.map(|inner| vec![part.address, inner.address]);
            for address in addresses.chain([vec![part.address], vec![]]) {
                for edit in [Remove, Set(""), pair, AppendSegment("é")] {
                    if let Ok(splice) = edit_url(&text, &address, edit) {
                        prop_assert!(text.get(splice.span.range()).is_some());
                    }
                }
            }
        }
    }
}
