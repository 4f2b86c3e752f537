//! Reads single escapes.

const NOT_HEX: u8 = 0xFF;

/// A table, because `from_str_radix` is slow and would take `+1` for a number.
const HEX_VALUES: [u8; 256] = {
    let mut values = [NOT_HEX; 256];
    let mut byte = 0;
    while byte < 128 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = value as u8;
        }
        byte += 1;
    }
    values
};

/// The byte that two hex digits spell.
#[inline(always)]
pub(crate) fn hex_pair(high: u8, low: u8) -> Option<u8> {
    let (high, low) = (HEX_VALUES[usize::from(high)], HEX_VALUES[usize::from(low)]);
    (high | low != NOT_HEX).then_some(high << 4 | low)
}

/// The byte that the escape at `offset` spells, if a valid one stands there.
#[inline(always)]
pub(crate) fn escape_at(text: &[u8], offset: usize) -> Option<u8> {
    match text.get(offset..)? {
        [b'%', high, low, ..] => hex_pair(*high, *low),
        _ => None,
    }
}

/// Whether `text` holds a `%` with two hex digits, and so is probably encoded already.
pub fn contains_escape(text: &str) -> bool {
    text.match_indices('%').any(|(offset, _)| escape_at(text.as_bytes(), offset).is_some())
}
