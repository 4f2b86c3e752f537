//! The library's tests set these beside the qs package.

use percentlens::query::{ListStyle, to_json, to_query};

fn compact(query: &str) -> String {
    to_json(query).split_whitespace().collect()
}

#[test]
fn data_keeps_its_order_and_its_numbers() {
    let json = "\u{FEFF}{\"z\":12345678901234567890,\"2\":1e3,\"1\":null,\"a\":[\"x,y\",true],\"o\":[{\"k\":[1]},2],\"e\":[]}\r\n";
    let start = "z=12345678901234567890&2=1e3&1=";
    for (lists, rest) in [
        (ListStyle::Repeat, "a=x%2Cy&a=true&o[0][k]=1&o[1]=2"),
        (ListStyle::Brackets, "a[]=x%2Cy&a[]=true&o[0][k][]=1&o[1]=2"),
        (ListStyle::Indices, "a[0]=x%2Cy&a[1]=true&o[0][k][0]=1&o[1]=2"),
        (ListStyle::Comma, "a=x%2Cy,true&o[0][k]=1&o[1]=2"),
    ] {
        assert_eq!(
            to_query(json, lists).unwrap(),
            format!("{start}&{}", rest.replace('[', "%5B").replace(']', "%5D"))
        );
    }
    assert_eq!(
        to_query("q: a: b\r\n\r\nids[]: 1\r\nempty:\r\n", ListStyle::Repeat).unwrap(),
        "q=a%3A%20b&ids%5B%5D=1&empty="
    );
    for text in ["[1]", "{\"a\":", "https://h/", "two words: x", "a: 1\nb", ""] {
        assert_eq!(to_query(text, ListStyle::Repeat), None, "{text}");
    }
}

#[test]
fn a_query_becomes_nested_json() {
    for (query, json) in [
        (
            "?a=1&a=2&b[]=3&c[1]=y&c[0]=x&d[e][f]=4&g",
            r#"{"a":["1","2"],"b":["3"],"c":["x","y"],"d":{"e":{"f":"4"}},"g":""}"#,
        ),
        (
            "__proto__[x]=1&a[999999999]=2&b[=3",
            r#"{"__proto__":{"x":"1"},"a":{"999999999":"2"},"b[":"3"}"#,
        ),
        (
            "a=1&a[b]=2&c[][d]=1&c[][e]=2&c[][d]=3",
            r#"{"a":["1",{"b":"2"}],"c":[{"d":"1","e":"2"},{"d":"3"}]}"#,
        ),
        ("curl 'https://h/?a=%22' -d b=%E9t%E9", r#"{"a":"\"","b":"été"}"#),
        ("flag", r#"{"flag":""}"#),
        ("https://h/", "{}"),
    ] {
        assert_eq!(compact(query), json);
    }
    assert_eq!(compact(&format!("a{}=1", "[b]".repeat(100_000))).matches('{').count(), 21);
}
