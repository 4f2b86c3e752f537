//! Bytes to text, with no spans. It goes through UTF-16, as chardetng does, because encoding_rs has
//! a second copy of every decoder for UTF-8 output.

use encoding_rs::Encoding;

/// With U+FFFD for each fault.
pub(crate) fn read_lossily(encoding: &'static Encoding, bytes: &[u8]) -> String {
    String::from_utf16_lossy(&read_units(encoding, bytes).0)
}

/// Also says whether there was a fault, other than a last character that was cut short.
pub(crate) fn read_units(encoding: &'static Encoding, bytes: &[u8]) -> (Vec<u16>, bool) {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    // No charset makes more units than it has bytes. A decoder wants some room to spare.
    let mut units = vec![0; bytes.len() + 8];
    let (.., written, has_fault) = decoder.decode_to_utf16(bytes, &mut units, false);
    let (.., flushed, _) = decoder.decode_to_utf16(&[], &mut units[written..], true);
    units.truncate(written + flushed);
    (units, has_fault)
}
