//! UTF-8 that was read as Shift_JIS: `サンプル` became `繧ｵ繝ｳ繝励Ν`.

use encoding_rs::SHIFT_JIS;

use crate::likelihood::is_everyday;

/// The first two UTF-8 bytes of every kana read as one of these, which real text hardly has.
const FROM_KANA: [char; 3] = ['縺', '繧', '繝'];

/// Visits each garbled word with what it should be. A word that lost a byte is beyond repair.
pub(super) fn for_each_garbled(text: &str, visit: &mut dyn FnMut(&str, &str)) {
    for word in text.split(|c: char| c.is_ascii()).filter(|word| word.contains(FROM_KANA)) {
        let (bytes, _, has_unmappable) = SHIFT_JIS.encode(word);
        if let Ok(meant) = str::from_utf8(&bytes)
            && !has_unmappable
            && meant.chars().all(is_everyday)
        {
            visit(word, meant);
        }
    }
}
