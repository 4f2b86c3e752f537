//! Taking URLs apart, editing, normalising and comparing them.

use js_sys::JsString;
use percentlens::url::{
    self, LevelSource, NormalizeStep, ParseOptions, PartAddress, UrlEdit, UrlLevel, UrlPartKind,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{ANALYSIS_LIMIT, list_to_js, read, to_js};
use crate::codec::read_well_formed;
use crate::offsets::Offsets;
use crate::options::choose;

#[wasm_bindgen(js_name = parseUrl, unchecked_return_type = "ParsedUrl")]
pub fn parse_url(
    text: &JsString,
    first: Option<usize>,
    count: Option<usize>,
) -> Result<JsValue, JsValue> {
    let text = read(text, ANALYSIS_LIMIT)?;
    let mut options = ParseOptions::default();
    options.first = first.unwrap_or(options.first);
    options.count = count.unwrap_or(options.count);
    let mut parsed = url::parse_url_with(text.as_str(), &options);
    convert_level(&mut parsed.level, text.as_str());
    Ok(to_js(&parsed))
}

fn convert_level(level: &mut UrlLevel, source: &str) {
    let offsets = Offsets::new(source);
    for part in &mut level.parts {
        offsets.convert(&mut part.span);
        if let Some(nested) = &mut part.nested {
            let source = if nested.source == LevelSource::Raw { &part.raw } else { &part.decoded };
            convert_level(nested, source);
        }
    }
}

/// What the engine that runs this makes of a URL, which is not always what the standard says.
#[wasm_bindgen(js_name = hrefInThisBrowser)]
pub fn href_in_this_browser(text: &str) -> Option<String> {
    web_sys::Url::new(text).ok().map(|url| url.href())
}

#[wasm_bindgen(js_name = queryPairs, unchecked_return_type = "QueryPair[]")]
pub fn query_pairs(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(list_to_js(url::query_pairs(read(text, ANALYSIS_LIMIT)?.as_str())))
}

#[wasm_bindgen]
extern "C" {
    pub type Address;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &Address) -> String;
    #[wasm_bindgen(method, getter)]
    fn index(this: &Address) -> usize;
}

impl Address {
    fn parse(&self) -> Result<PartAddress, JsValue> {
        let kinds = [
            ("scheme", UrlPartKind::Scheme),
            ("user", UrlPartKind::User),
            ("password", UrlPartKind::Password),
            ("host", UrlPartKind::Host),
            ("port", UrlPartKind::Port),
            ("segment", UrlPartKind::Segment),
            ("key", UrlPartKind::Key),
            ("value", UrlPartKind::Value),
            ("fragment", UrlPartKind::Fragment),
            ("text", UrlPartKind::Text),
        ];
        Ok(PartAddress::new(choose("part", &self.kind(), &kinds)?, self.index()))
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum EditOutcome {
    Splice(url::Splice),
    Refusal(url::EditError),
}

/// Gives a splice and not the new text, so that lone surrogates outside it survive.
#[wasm_bindgen(js_name = editUrl, unchecked_return_type = "EditOutcome")]
pub fn edit_url(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "PartAddress[]")] address: Vec<Address>,
    #[wasm_bindgen(unchecked_param_type = "\"set\" | \"remove\" | \"add-pair\" | \"add-segment\"")]
    action: &str,
    value: &str,
) -> Result<JsValue, JsValue> {
    let edits = [
        ("set", UrlEdit::Set(value)),
        ("remove", UrlEdit::Remove),
        ("add-pair", UrlEdit::AppendPair { key: value, value: Some("") }),
        ("add-segment", UrlEdit::AppendSegment(value)),
    ];
    let address: Vec<PartAddress> = address.iter().map(Address::parse).collect::<Result<_, _>>()?;
    let text = read(text, ANALYSIS_LIMIT)?;
    Ok(to_js(&match url::edit_url(text.as_str(), &address, choose("edit", action, &edits)?) {
        Ok(mut splice) => {
            Offsets::new(text.as_str()).convert(&mut splice.span);
            EditOutcome::Splice(splice)
        }
        Err(error) => EditOutcome::Refusal(error),
    }))
}

#[wasm_bindgen(unchecked_return_type = "Normalized")]
pub fn normalize(text: &JsString) -> Result<JsValue, JsValue> {
    let mut normalized = url::normalize(read_well_formed(text)?.as_str());
    normalized.steps.iter_mut().for_each(convert_step);
    Ok(to_js(&normalized))
}

#[wasm_bindgen(unchecked_return_type = "Comparison")]
pub fn compare(first: &JsString, second: &JsString) -> Result<JsValue, JsValue> {
    let mut comparison = url::compare(read(first, ANALYSIS_LIMIT)?, read(second, ANALYSIS_LIMIT)?);
    for side in [&mut comparison.first, &mut comparison.second] {
        Offsets::new(&side.text).convert(&mut side.span);
        side.steps.iter_mut().for_each(convert_step);
    }
    Ok(to_js(&comparison))
}

fn convert_step(step: &mut NormalizeStep) {
    Offsets::new(&step.before).convert(&mut step.before_span);
    Offsets::new(&step.after).convert(&mut step.after_span);
}
