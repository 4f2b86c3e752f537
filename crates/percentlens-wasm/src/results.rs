//! Data and errors on their way to JavaScript.

use js_sys::{Array, JSON, Object, RangeError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::offsets::Offsets;
use crate::spans::Spans;

/// For a value that holds no span.
pub fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(parse(value, 0))
}

/// For a value whose spans point into `text`.
pub fn spanned_to_js<T: Serialize + Tsify + Spans>(mut value: T, text: &str) -> Ts<T> {
    let offsets = Offsets::new(text);
    value.convert(&offsets);
    Ts::new_unchecked(parse(&value, offsets.take_count()))
}

/// Converts `batch` items at a time, since the JSON of them all can be too long for one string.
pub fn list_to_js<T: Serialize + Spans>(
    items: impl IntoIterator<Item = T>,
    batch: usize,
    text: &str,
) -> Array {
    let (mut items, offsets, batches) =
        (items.into_iter().peekable(), Offsets::new(text), Array::new());
    while items.peek().is_some() {
        let mut items: Vec<T> = items.by_ref().take(batch).collect();
        items.convert(&offsets);
        batches.push(&parse(&items, offsets.take_count()));
    }
    batches.flat(1)
}

/// A batch of items that are small.
pub const MANY: usize = 8192;

/// Every span, and nothing else, is written with the key `start`. So a span that [`Spans`] leaves
/// out fails here on any input, and not only on the input where bytes and units differ.
fn parse(value: &impl Serialize, converted: usize) -> JsValue {
    let json = serde_json::to_string(value).unwrap_throw();
    let written = json.split(':').filter(|before| before.ends_with("\"start\"")).count();
    assert!(written == converted, "a span was not converted to UTF-16");
    JSON::parse(&json).unwrap_throw()
}

/// Gives an error the fields of `details`, so that programs need not read its message.
pub fn with_details(error: &Object, details: &JsValue) -> JsValue {
    Object::assign(error, details.unchecked_ref::<Object>()).into()
}

pub fn range_error(code: &str, message: &str) -> JsValue {
    #[derive(Serialize)]
    struct Details<'a> {
        code: &'a str,
    }
    with_details(&RangeError::new(message), &parse(&Details { code }, 0))
}
