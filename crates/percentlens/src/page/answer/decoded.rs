//! The text that an encoded text was meant to be, where one decoding as UTF-8 does not give it.

use super::{About, FirstAnswer, Writer};
use crate::codec::{Mode, decode};
use crate::diagnose::{Evidence, Finding, FindingCode, Severity};
use crate::document::broken_escapes::has_percent_u;
use crate::document::request::{cmd, shell_of};
use crate::document::{Carrier, Document, Field, Format, Group, Level, decode_part_in};
use crate::guess::binary::{binary_bytes, in_hex};
use crate::page::{ReadOptions, to_json};
use crate::text::{Splice, spliced};

const HASHES: [(usize, &str); 4] = [(16, "MD5"), (20, "SHA-1"), (32, "SHA-256"), (64, "SHA-512")];

pub(super) fn answer(text: &str, options: &ReadOptions) -> Option<FirstAnswer> {
    let Finding { code, severity, evidence, fix, reading, .. } =
        options.findings(&text.into(), 1).pop()?;
    let (text, about) = match (code, evidence) {
        (_, Evidence::Binary { length }) => {
            let hash = HASHES.iter().find(|(known, _)| *known == length).map(|&(_, name)| name);
            let bytes = binary_bytes(text.trim()).filter(|bytes| bytes.len() == length)?;
            (in_hex(&bytes), About::Bytes { length, hash })
        }
        (_, Evidence::Charset { charset, declared, mut guesses }) => {
            guesses.retain(|guess| guess.charset != charset);
            let is_whole =
                reading.as_ref() == Some(&decode_part_in(text, Mode::Component, charset).text);
            (reading?, About::Charset { charset, declared, is_whole, others: guesses, fix })
        }
        (_, Evidence::Layers { layers, .. }) if severity != Severity::Note => {
            let (reading, inner) = (reading?, layers.split_last()?.1);
            let written = std::iter::once(text).chain(inner.iter().map(String::as_str));
            let steps = written.zip(inner.iter().chain([&reading]));
            let layers = steps.map(|(old, new)| (writer(old, new), new.clone())).collect();
            (reading, About::Layers { layers, fix })
        }
        (FindingCode::PercentU, _) => {
            (reading.clone()?, About::Layers { layers: vec![(Writer::Escape, reading?)], fix })
        }
        _ => return None,
    };
    Some(FirstAnswer { settled: vec![code], ..FirstAnswer::new(text, about) })
}

/// One value or form value, decoded once. Only its charset is left to guess.
pub(super) fn once(text: &str, format: Format, options: &ReadOptions) -> Option<FirstAnswer> {
    let first = answer(text, options).filter(|it| matches!(it.about, About::Charset { .. }))?;
    let spelled = text.replace('+', if format == Format::Form { "%20" } else { "%2B" });
    Some(FirstAnswer { text: answer(&spelled, options)?.text, ..first })
}

/// The parameters as JSON, in which `a=1,2` is a list.
pub(super) fn comma_lists(text: &str, options: &ReadOptions) -> FirstAnswer {
    let query = options.read(text, with_lists_apart);
    let json = to_json(&query, &ReadOptions { format: Some(Format::Query), ..options.clone() });
    FirstAnswer::new(json, About::Written { uses_charset: true })
}

/// The parameters of a text, with `a=1,2` written as `a=1&a=2`. A `%2C` is a comma inside an item.
pub(super) fn with_lists_apart(document: &Document) -> String {
    let mut pairs = Vec::new();
    for field in document.fields().filter(|it| matches!(it.group, Group::Url | Group::Body)) {
        let Some(level) = field.level(document.choices) else { continue };
        for (name, value) in level.pair_nodes() {
            let items = value.map_or("", |value| value.raw).split(',');
            pairs.extend(items.map(|item| [name.raw, item].join("=")));
        }
    }
    pairs.join("&")
}

fn writer(written: &str, meant: &str) -> Writer {
    match () {
        () if has_percent_u(written) => Writer::Escape,
        () if !Level::of(written).guessed_words().is_empty() => Writer::Legacy,
        () if written.contains('+') && decode(written, Mode::Component).text != meant => {
            Writer::Form
        }
        () => Writer::Percent,
    }
}

/// For a command of cmd that has carets: the text that curl gets, in which `^%^` is `%`.
pub fn without_carets(text: &str, options: &ReadOptions) -> Option<String> {
    let is_command =
        text.contains('^') && options.read(text, |document| document.carrier == Carrier::Command);
    (is_command && options.format.or(shell_of(text)) == Some(Format::Cmd))
        .then(|| cmd::as_passed(text))
}

/// The whole text, with each part of its fields decoded by the rule and the charset of its place.
pub fn decoded(text: &str, options: &ReadOptions) -> String {
    // Before decoding, since a last `%20` is data.
    options.read(text.trim(), |document| {
        let decode = |field: Field| {
            let decoded = field.level(document.choices)?.rewritten(&|node| node.without_loss());
            // In a command, a decoded `'` or `;` must not end its word.
            Some(match document.is_request() {
                true => field.rewrite_as(&decoded),
                false => Splice::new(field.in_input(), decoded),
            })
        };
        let mut splices: Vec<Splice> = document.fields().filter_map(decode).collect();
        splices.sort_by_cached_key(|splice| splice.span.start);
        spliced(document.input, &splices)
    })
}
