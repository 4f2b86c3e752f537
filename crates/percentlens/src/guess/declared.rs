//! Charsets that the input names itself.

use crate::charset::Charset;

/// Longer than any label, language tag or parameter name of interest. It keeps the search linear.
const LONGEST: usize = 24;

/// Names that search engines and frameworks give the parameter, besides those that end in
/// `charset` or `encoding`.
const NAMES: [&[u8]; 8] = [b"ie", b"ei", b"enc", b"encode", b"cs", b"ienc", b"inenc", b"codepage"];

/// The distinct charsets declared in unescaped input, in the order they appear.
pub(super) fn declared_charsets(bytes: &[u8]) -> Vec<Charset> {
    let mut charsets = Vec::new();
    for (offset, &byte) in bytes.iter().enumerate() {
        let label = match byte {
            b'=' => parameter_label(&bytes[..offset], &bytes[offset + 1..]),
            b'\'' => extended_value_label(&bytes[..offset], &bytes[offset + 1..]),
            _ => None,
        };
        // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
        if let Some(encoding) = label.and_then(encoding_rs::Encoding::for_label)
            && encoding.output_encoding() == encoding
            && !charsets.contains(&Charset { encoding })
        {
            charsets.push(Charset { encoding });
        }
    }
    charsets
}

/// `ie=LABEL` or `charset="LABEL"`, given the two sides of the `=`.
fn parameter_label<'a>(before: &[u8], after: &'a [u8]) -> Option<&'a [u8]> {
    let name = last_token(before);
    let name = name.strip_suffix(b"_").unwrap_or(name);
    let ends_with = |suffix: &[u8]| {
        name.len() >= suffix.len() && name[name.len() - suffix.len()..].eq_ignore_ascii_case(suffix)
    };
    // `output_encoding` is about the response.
    let is_output = name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(b"out"));
    let is_declaration = NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
        || !is_output && (ends_with(b"charset") || ends_with(b"encoding"));
    is_declaration.then(|| match after {
        [b'"' | b'\'', quoted @ ..] => first_token(quoted),
        _ => first_token(after),
    })
}

/// `LABEL'language'` of RFC 8187, given the two sides of the first apostrophe.
fn extended_value_label<'a>(before: &'a [u8], after: &[u8]) -> Option<&'a [u8]> {
    (after.get(first_token(after).len()) == Some(&b'\'')).then(|| last_token(before))
}

fn first_token(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().take(LONGEST).take_while(|&&byte| is_token(byte)).count()]
}

fn last_token(bytes: &[u8]) -> &[u8] {
    let length = bytes.iter().rev().take(LONGEST).take_while(|&&byte| is_token(byte)).count();
    &bytes[bytes.len() - length..]
}

fn is_token(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}
