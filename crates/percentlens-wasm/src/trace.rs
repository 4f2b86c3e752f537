//! The trace, kept in wasm memory so that only the steps on screen are converted.

use js_sys::JsString;
use percentlens::Span;
use percentlens::trace::{self, Direction, Trace};
use wasm_bindgen::prelude::*;

use crate::boundary::{ANALYSIS_LIMIT, list_to_js, read, to_js};
use crate::offsets::{Offsets, byte_offset};
use crate::options::{Options, parse_direction};
use crate::runs::runs;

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
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &str,
        options: &Options,
        start: usize,
        end: usize,
    ) -> Result<Tracer, JsValue> {
        let (direction, options) = (parse_direction(direction)?, options.parse()?);
        let text = read(text, ANALYSIS_LIMIT)?;
        let part = Span::new(byte_offset(text.as_str(), start), byte_offset(text.as_str(), end));
        Ok(Self { trace: Trace::within(text, direction, &options, part), direction })
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.trace.len()
    }

    #[wasm_bindgen(unchecked_return_type = "Step[]")]
    pub fn steps(&self, indices: &[usize]) -> JsValue {
        let offsets = Offsets::new(self.trace.text());
        list_to_js(indices.iter().filter_map(|&index| self.trace.step(index)).map(|mut step| {
            offsets.convert(&mut step.span);
            step
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Run[]")]
    pub fn runs(&self, from: usize, to: usize, selected: usize) -> JsValue {
        to_js(&runs(&self.trace, self.direction, from..to, selected))
    }

    #[wasm_bindgen(unchecked_return_type = "Explanation | null")]
    pub fn explain(&self, index: usize) -> JsValue {
        to_js(&self.trace.explain(index))
    }

    /// The stretch of the result that steps `from` up to `to` make, in the mode of `options`.
    pub fn output(&self, from: usize, to: usize, options: &Options) -> Result<String, JsValue> {
        Ok(self.trace.output(from..to, options.parse()?.mode))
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
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &str,
    options: &Options,
) -> Result<JsValue, JsValue> {
    let text = read(text, ANALYSIS_LIMIT)?;
    let mut summary = trace::summarize(&text, parse_direction(direction)?, &options.parse()?);
    let offsets = Offsets::new(text.as_str());
    summary.problems.iter_mut().for_each(|group| offsets.convert(&mut group.span));
    Ok(to_js(&summary))
}
