use crate::codec::bytes::unescape;

/// What a program makes of bytes that are not UTF-8.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BadBytes {
    /// U+FFFD, as a browser writes it: three for the surrogate `ED A0 80`.
    Replace,
    /// One U+FFFD for a whole surrogate.
    ReplaceAsJava,
    /// PHP keeps the bytes. A string cannot, so they are shown as its `json_encode` shows them: one
    /// U+FFFD for a lead byte and the bytes that it announces.
    ReplaceAsPhp,
    /// They are escaped again: `E9` becomes the text `%E9`.
    Escape,
    /// The program keeps the bytes, and they are shown as `\xE9`.
    Show,
}

impl BadBytes {
    /// Decodes every escape of `text`.
    pub fn decode(self, text: &str) -> String {
        let (mut text, mut bytes) = (String::new(), &unescape(text.as_bytes())[..]);
        while let Some(chunk) = bytes.utf8_chunks().next() {
            text += chunk.valid();
            let [lead, rest @ ..] = &bytes[chunk.valid().len()..] else { break };
            let following = |most: u32, is_part: fn(&&u8) -> bool| {
                rest.iter().take(most as usize).take_while(is_part).count()
            };
            let skipped = match (self, lead) {
                (Self::ReplaceAsJava, 0xED) => following(2, |byte| matches!(byte, 0x80..=0xBF)),
                (Self::ReplaceAsPhp, 0xC2..=0xF4) => {
                    following(lead.leading_ones() - 1, |byte| matches!(byte, 0x7F..=0xC1 | 0xF5..))
                }
                _ => chunk.invalid().len() - 1,
            };
            match self {
                Self::Escape => text.extend(chunk.invalid().iter().map(|it| format!("%{it:02X}"))),
                Self::Show => text.extend(chunk.invalid().iter().map(|it| format!("\\x{it:02X}"))),
                _ => text.push(char::REPLACEMENT_CHARACTER),
            }
            bytes = &rest[skipped..];
        }
        text
    }
}
