//! What Share asks about.

use percentlens::page::{Secret, secrets};

#[test]
fn any_login_is_a_secret() {
    for text in [
        "curl -ualice:pw https://h.example/",
        "curl -sSu alice:pw https://h.example/",
        "curl --user=alice:pw https://h.example/",
        "curl --proxy-user 'alice:pw' https://h.example/",
        "curl ^\"https://h.example/^\" -U ^\"alice:pw^\"",
        "wget --user=alice https://h.example/",
        "alice:pw@db.example:5432/shop",
        "postgres://admin:my p@ss#w/rd@db.example.com/app",
        "see https://a.example/ and https://john.doe:pa/ss@nas",
        "a=1 HTTP://bob:12#ab@h.example/",
        "/go?to=https%253A%252F%252Fa%253Ab%2540h.example",
        "https://h.example/?next=redis://:pw@cache.example",
    ] {
        assert!(secrets(text).contains(&Secret::Password), "{text}");
    }
    for text in ["https://TOKEN@h.example/a.git", r#"fetch("https:\/\/t0k@h.example\/")"#] {
        assert_eq!(secrets(text), [Secret::User], "{text}");
    }
}

#[test]
fn a_long_random_value_is_a_secret_under_any_name() {
    for value in [
        "Qx7vB2mK9pLw4RtZ8nYc3HdF6jSa1GeU5oI",
        "9f86d081884c7d659a2feaa0c55ad015",
        "3f2b8c1e-7a4d-4e9b-b6c5-0d1e2f3a4b5c",
        "k7f2mq9xw4ht6zrb3ndp8vcj5s",
        "Zk3_pQ8v-Lm2Xw9R_t5Yb7Nc",
        "wJ4lr%2FXU7tn%2BFE2MI%2FK7MDENG%3D",
        "LKJHGFDBNMPOCAEFIHGBDKLM",
    ] {
        for place in
            ["https://h.example/?key=_", "/a;x=_", "/hooks/_/send", "curl h.example -H 'X-Id: _'"]
        {
            assert_eq!(secrets(&place.replace('_', value)), [Secret::Token], "{place} {value}");
        }
    }
}

#[test]
fn a_short_token_shows_by_its_name() {
    for text in ["X-Auth: abc", "curl h.example -H 'X-Api-Key: abc'", "/a?auth=abc"] {
        assert_eq!(secrets(text), [Secret::Token], "{text}");
    }
    assert_eq!(secrets("/a?author=abc"), []);
}

#[test]
fn ordinary_text_has_none() {
    for text in [
        "https://h.example/blog/2026/03/annual-report-2026-final-v2?utm_source=newsletter&page=12",
        "https://h.example/@alice/posts?since=2026-03-01T10:00:00Z&key=name",
        "https://h.example/docs/getElementsByTagName/internationalization/IMG_20260301_101010.jpg",
        "mailto:alice@example.com?subject=a%20b",
        "alice@example.com",
        "curl -sS -XPUT --user-agent test --url https://h.example/ -d a=1",
        "%E6%9D%B1%E4%BA%AC%E3%82%BF%E3%83%AF%E3%83%BC%93%8C%8B%9E%83%5E%83%8F%81%5B",
        "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
    ] {
        assert_eq!(secrets(text), [], "{text}");
    }
}
