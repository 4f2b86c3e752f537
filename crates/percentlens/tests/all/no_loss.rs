//! What is copied from the page holds all that the text held.

use percentlens::destinations::Destination;
use percentlens::page::{
    About, AnswerOptions, CharsetChoice, ReadOptions, decoded, direction_for, first_answer,
    parameters,
};
use percentlens::query::{ListStyle, NoQuery, to_json, try_to_query};
use percentlens::trace::Direction::{Decode, Encode};
use percentlens::{Charset, outline};
use serde_json::{Value, json};

fn nested(query: &str) -> Value {
    serde_json::from_str(&to_json(query)).unwrap()
}

#[test]
fn json_keeps_indices_and_order() {
    for (query, json) in [
        ("qty[3]=1&qty[17]=5", json!({"qty": {"3": "1", "17": "5"}})),
        ("a[1]=x", json!({"a": {"1": "x"}})),
        ("a[01]=x&a[0]=y", json!({"a": {"01": "x", "0": "y"}})),
        ("a[0]=x&a[]=y&a[2]=z", json!({"a": ["x", "y", "z"]})),
        ("a[5]=x&a[]=y", json!({"a": {"5": "x", "6": "y"}})),
        ("a[]=x&a=y&a[]=z", json!({"a": ["x", "y", "z"]})),
        ("a=x&a[]=y", json!({"a": ["x", "y"]})),
        ("a[][b][c]=1&a[][b][c]=2", json!({"a": [{"b": {"c": "1"}}, {"b": {"c": "2"}}]})),
        ("a[][b][c]=1&a[][b][d]=2", json!({"a": [{"b": {"c": "1", "d": "2"}}]})),
        ("a[][b][]=1&a[][b][]=2", json!({"a": [{"b": ["1", "2"]}]})),
        ("a[][b]=1&a[]=2&a[][c]=3", json!({"a": [{"b": "1"}, "2", {"c": "3"}]})),
    ] {
        assert_eq!(nested(query), json, "{query}");
    }
}

#[test]
fn bytes_that_are_no_text_keep_their_escapes() {
    let hash = "%C1m%EB%E0%B74%F2%88%D5%BFC%85%B5%04%CCy8%02%ED%A7";
    for (raw, kept) in
        [("%FF", "%FF"), ("%E6%9D%B1+%E4%BA", "東 %E4%BA"), (hash, hash), ("%EF%BF%BD", "\u{FFFD}")]
    {
        let query = format!("a={raw}&b=1");
        assert_eq!(nested(&query)["a"], kept);
        assert_eq!(parameters(&query, &Default::default())[0].value.as_deref(), Some(kept));
        assert_eq!(decoded(&query, &Default::default()), format!("a={kept}&b=1"));
    }
    assert_eq!(nested("%FE=1&%FF=2"), json!({"%FE": "1", "%FF": "2"}));
    assert_eq!(nested("%FF"), json!({"%FF": ""}));
}

#[test]
fn a_query_names_what_it_leaves_out() {
    let json = r#"{"a":[],"b":{"c":{},"d":"[]"},"e":[[],1]}"#;
    let answer = first_answer(&json.into(), Encode, &Default::default()).unwrap();
    assert_eq!(answer.text, "b%5Bd%5D=%5B%5D&e%5B1%5D=1");
    let About::Query { left_out, .. } = answer.about else { panic!() };
    assert_eq!(left_out, ["a", "b[c]", "e[0]"]);
    let options = AnswerOptions { write_as: Some(Destination::Query), ..Default::default() };
    let about = first_answer(&"{}".into(), Encode, &options).unwrap().about;
    assert_eq!(about, About::Query { count: 0, has_list: false, left_out: Vec::new() });
    assert_eq!(try_to_query("{}", ListStyle::Repeat), Ok(String::new()));
    assert_eq!(try_to_query("{a: 1}", ListStyle::Repeat), Err(NoQuery::NotData));
}

#[test]
fn decoding_twice_shows_a_character_that_was_cut() {
    for (text, shown) in [
        ("%25E6%259D%25B1%25E4%25BA", "東\u{FFFD}"),
        ("%2525E6%25259D%2525B1%2525E4%2525BA", "東\u{FFFD}"),
        ("%259D%25B1%25E4%25BA%25AC%25E9%2583%25BD", "\u{FFFD}\u{FFFD}京都"),
        ("?a=%25E6%259D%25B1%25E4&b=%2520", "?a=東\u{FFFD}&b= "),
        ("a%2520b%2520c%252", "a b c%2"),
        ("caf%25FFFFFFC3%25FFFFFFA9", "café"),
    ] {
        assert_eq!(first_answer(&text.into(), Decode, &Default::default()).unwrap().text, shown);
    }
}

#[test]
fn copy_decoded_keeps_escaped_spaces_and_chosen_charsets() {
    for (text, copied) in [(" /?q=a%20%20\r\n", "/?q=a  "), ("%20a=1&b=c+", " a=1&b=c ")] {
        assert_eq!(decoded(text, &Default::default()), copied);
    }
    let text = "/s?wd=%CD%BC%C6%AC&a=%C3%A9";
    let entries = outline::outline(text).entries;
    let entry = entries.iter().find(|entry| entry.name.as_deref() == Some("wd")).unwrap();
    let (locator, charset) = (entry.locator().unwrap().clone(), Charset::for_label("gbk").unwrap());
    let choices = vec![CharsetChoice { locator, charset }];
    assert_eq!(decoded(text, &ReadOptions { choices, ..Default::default() }), "/s?wd=图片&a=é");
}

#[test]
fn a_json_object_is_for_encoding_whatever_it_holds() {
    assert_eq!(direction_for("\u{FEFF}{\n\"url\": \"https://h.example/a%20b\"\n}\n"), Encode);
    for text in ["{%22a%22:1}", "{\"a\":\"/b%20c\"}\n{\"a\":\"/d%20e\"}"] {
        assert_eq!(direction_for(text), Decode, "{text}");
    }
}
