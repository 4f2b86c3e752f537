//! Bytes to text, with no spans.

use encoding_rs::{DecoderResult, Encoding};

#[derive(PartialEq)]
pub(crate) enum OnFault {
    Stop,
    Replace,
}

/// Goes through UTF-16, as chardetng does, because encoding_rs has a second copy of every decoder
/// for UTF-8 output. Also says whether it stopped at a fault.
pub(crate) fn read_bytes(
    encoding: &'static Encoding,
    mut bytes: &[u8],
    on_fault: OnFault,
) -> (String, bool) {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::new();
    let mut units = [0; 256];
    let mut is_flushing = false;
    loop {
        let (result, read, written) =
            decoder.decode_to_utf16_without_replacement(bytes, &mut units, is_flushing);
        bytes = &bytes[read..];
        text.extend(char::decode_utf16(units[..written].iter().copied()).flatten());
        match result {
            DecoderResult::Malformed(..) if on_fault == OnFault::Stop && !is_flushing => {
                return (text, true);
            }
            DecoderResult::Malformed(..) => text.push(char::REPLACEMENT_CHARACTER),
            DecoderResult::InputEmpty if is_flushing => return (text, false),
            DecoderResult::InputEmpty => is_flushing = true,
            DecoderResult::OutputFull => {}
        }
    }
}
