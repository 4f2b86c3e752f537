//! Taking URLs apart, and making them work.

use percentlens::url::{self, ParseOptions, ParsedUrl, QuotedUrl, WorkingUrl};

use super::prelude::*;

#[wasm_bindgen(js_name = parseUrl)]
pub fn parse_url(text: &JsString, options: Ts<ParseOptions>) -> Returned<ParsedUrl> {
    let (options, text) = (from_js("options", options)?, read(text)?);
    Ok(spanned_to_js(url::parse_url_with(text.as_str(), &options), text.as_str()))
}

/// What this browser's own `URL` makes of a text. Nothing, if it refuses it.
#[wasm_bindgen(js_name = hrefInThisBrowser)]
pub fn href_in_this_browser(text: &str) -> Option<String> {
    web_sys::Url::new(text).ok().map(|url| url.href())
}

#[wasm_bindgen(js_name = toUrl)]
pub fn to_url(text: &JsString) -> Result<Option<Ts<WorkingUrl>>, JsValue> {
    Ok(url::to_url(read(text)?.as_str()).as_ref().map(to_js))
}

#[wasm_bindgen(js_name = quoteUrl)]
pub fn quote_url(text: &JsString) -> Result<Option<Ts<QuotedUrl>>, JsValue> {
    Ok(url::to_url(read(text)?.as_str()).map(|url| to_js(&url.quoted())))
}
