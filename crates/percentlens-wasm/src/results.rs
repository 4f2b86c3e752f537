//! Data and errors on their way to JavaScript.

use js_sys::{Array, JSON, Object, RangeError};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::offsets::Offsets;
use crate::spans::Spans;

/// For a value that holds no span.
pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    parse(&serde_json::to_string(value).unwrap_throw(), 0)
}

/// For a value whose spans point into the text of `offsets`.
pub fn spanned_to_js(mut value: impl Serialize + Spans, offsets: &Offsets) -> JsValue {
    value.convert(offsets);
    parse(&serde_json::to_string(&value).unwrap_throw(), offsets.take_count())
}

/// Converts in batches, since the JSON of millions of items would be too long for one string.
pub fn list_to_js<T>(
    mut items: impl Iterator<Item = T>,
    convert: impl Fn(Vec<T>) -> JsValue,
) -> JsValue {
    let batches = Array::new();
    loop {
        let batch: Vec<T> = items.by_ref().take(8192).collect();
        if batch.is_empty() {
            return batches.flat(1).into();
        }
        batches.push(&convert(batch));
    }
}

/// Every span, and nothing else, is written with the key `start`. So a span that [`Spans`] leaves
/// out fails here on any input, and not only on the input where bytes and units differ.
fn parse(json: &str, converted: usize) -> JsValue {
    let written = json.split(':').filter(|before| before.ends_with("\"start\"")).count();
    assert!(written == converted, "a span was not converted to UTF-16");
    JSON::parse(json).unwrap_throw()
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
    with_details(&RangeError::new(message), &to_js(&Details { code }))
}
