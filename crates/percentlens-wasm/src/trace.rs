//! The trace, kept in wasm memory so that only the steps on screen are converted.

use js_sys::JsString;
use percentlens::Span;
use percentlens::trace::{self, Direction, Trace};
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::offsets::{Offsets, byte_offset};
use crate::options::codec_options;
use crate::results::{list_to_js, spanned_to_js, to_js};
use crate::runs::runs;
use crate::strings::{ANALYSIS_LIMIT, read};

#[wasm_bindgen]
pub struct Tracer {
    trace: Trace<'static>,
    direction: Direction,
}

#[wasm_bindgen]
impl Tracer {
    /// Traces the steps that start between the offsets `start` and `end`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &JsString,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "EncodeOptions")] options: &JsValue,
        start: usize,
        end: usize,
    ) -> Result<Tracer, JsValue> {
        let (direction, options) = (from_js("direction", direction)?, codec_options(options)?);
        let text = read(text, ANALYSIS_LIMIT)?;
        let part = Span::new(byte_offset(text.as_str(), start), byte_offset(text.as_str(), end));
        Ok(Self { trace: Trace::within(text, direction, &options, part), direction })
    }

    /// Traces the steps from the index `from` up to `to`.
    pub fn window(
        text: &JsString,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "EncodeOptions")] options: &JsValue,
        from: usize,
        to: usize,
    ) -> Result<Tracer, JsValue> {
        let (direction, options) = (from_js("direction", direction)?, codec_options(options)?);
        let trace = Trace::window(read(text, ANALYSIS_LIMIT)?, direction, &options, from..to);
        Ok(Self { trace, direction })
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.trace.len()
    }

    #[wasm_bindgen(unchecked_return_type = "Step[]")]
    pub fn steps(&self, indices: &[usize]) -> JsValue {
        let offsets = Offsets::new(self.trace.text());
        let steps = indices.iter().filter_map(|&index| self.trace.step(index));
        list_to_js(steps, |batch| spanned_to_js(batch, &offsets))
    }

    #[wasm_bindgen(unchecked_return_type = "Run[]")]
    pub fn runs(&self, from: usize, to: usize, selected: usize) -> JsValue {
        to_js(&runs(&self.trace, self.direction, from..to, selected))
    }

    #[wasm_bindgen(unchecked_return_type = "Explanation | null")]
    pub fn explain(&self, index: usize) -> JsValue {
        to_js(&self.trace.explain(index))
    }

    /// The stretch of the result that steps `from` up to `to` make.
    pub fn output(
        &self,
        from: usize,
        to: usize,
        #[wasm_bindgen(unchecked_param_type = "Mode")] mode: &JsValue,
    ) -> Result<String, JsValue> {
        Ok(self.trace.output(from..to, from_js("mode", mode)?))
    }

    #[wasm_bindgen(js_name = indexAt)]
    pub fn index_at(&self, offset: usize) -> usize {
        self.trace.index_at(byte_offset(self.trace.text(), offset))
    }

    pub fn changed(&self) -> Vec<usize> {
        self.trace.changed().collect()
    }
}

#[wasm_bindgen(unchecked_return_type = "Summary")]
pub fn summarize(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "EncodeOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let text = read(text, ANALYSIS_LIMIT)?;
    let summary =
        trace::summarize(&text, from_js("direction", direction)?, &codec_options(options)?);
    Ok(spanned_to_js(summary, &Offsets::new(text.as_str())))
}

#[wasm_bindgen(js_name = countCharacters)]
pub fn count_characters(text: &JsString) -> Result<usize, JsValue> {
    Ok(trace::count_characters(read(text, ANALYSIS_LIMIT)?.as_str()))
}
