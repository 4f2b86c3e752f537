//! Makes the mends that the reader is sure of, and turns its other guesses into doubts.

use super::draft::Draft;
use super::{Mend, UrlOptions, escape};
use crate::codec::{ByteSet, Mode, decode_faultless};
use crate::diagnose::{Evidence, Finding, FindingCode, PlusValue};
use crate::document::signs::plus_values::is_form_value;
use crate::document::signs::{Likelihood, Sign};
use crate::document::url::file_path::FilePath;
use crate::document::{Level, breaks_parsers, meant_userinfo};
use crate::text::{Span, Splice, span_in};

/// Makes a `file:` URL of a file's path. Says whether the text was one.
pub(super) fn file_path(draft: &mut Draft) -> bool {
    let (text, options) = (&draft.text, draft.options);
    // `/home/news.html` is a sound web path as it is.
    let is_sound = || {
        !text.bytes().any(|byte| escape::REFUSED.without(b"#").contains(byte))
            && decode_faultless(text, Mode::Component).is_some()
            && Level::of(text).delimiters(&|_| false).iter().all(|it| it.as_data < Likelihood::Sure)
    };
    let is_file = |path: &FilePath| match options.reversed.contains(&Mend::FilePath) {
        _ if options.is_file => true,
        true => !path.is_in_usual_folder(),
        false => path.is_in_usual_folder() && !is_sound(),
    };
    let file = FilePath::of_windows(text).or(FilePath::of_posix(text).filter(is_file));
    let Some(FilePath { server, path, is_windows }) = file else { return false };
    let (root, start) = (["file://", &server, "/"].concat(), span_in(text, path).start);
    let slashes = path.matches('\\').filter(|_| is_windows);
    let slashes = slashes.map(|it| Splice::new(span_in(text, it), "/".into()));
    let mut splices = vec![Splice::new(Span::new(0, start), root.clone())];
    splices.extend(slashes.filter(|slash| !draft.is_marked(slash.span)));
    draft.force(Some(Mend::FilePath), &splices);
    // A name has no escapes and no delimiters.
    let names = Span::new(root.len(), draft.text.len());
    let set = ByteSet::PATH.with(b"%\\|[]");
    draft.force(None, &escape::escapes(draft, names, set));
    true
}

/// Escapes a raw user or password as a whole, before any rule can take it for something else.
pub(super) fn password(draft: &mut Draft) {
    let (text, options) = (draft.text.clone(), draft.options);
    let is_wanted = options.fixed.contains(&FindingCode::UnescapedUserinfo);
    let userinfo = meant_userinfo(&text)
        .filter(|it| it.likelihood == Likelihood::Sure || is_wanted)
        .filter(|_| !options.reversed.contains(&Mend::Password));
    let mut splices = Vec::new();
    for raw in userinfo.into_iter().flat_map(|userinfo| userinfo.raw_parts()) {
        for sign in raw.matches(breaks_parsers) {
            draft.ask(span_in(&text, sign), Mend::Password, true, true);
        }
        let span = span_in(&text, raw);
        splices.extend(escape::escapes(draft, span, ByteSet::COMPONENT));
    }
    match is_wanted {
        true => draft.force(Some(Mend::Password), &splices),
        false => _ = draft.mend(Mend::Password, splices),
    }
}

/// Escapes each `?`, `#`, `&` and `+` that is surely data.
pub(super) fn signs(draft: &mut Draft) {
    let (text, options) = (draft.text.clone(), draft.options);
    // Data is all of one part's value, so a `#` before it starts the fragment.
    let starts_data = |sign: Sign| {
        let next = draft.marks_in(Span::new(sign.span.end, text.len().min(sign.span.end + 1)));
        &text[sign.span.range()] == "#" && next.iter().any(|mark| mark.is_data)
    };
    let mut delimiters =
        Level::of(&text).delimiters(&|sign| is_data(&text, sign, options) && !starts_data(sign));
    delimiters.retain(|&sign| !starts_data(sign));
    settle(draft, &delimiters);
    // Only now is it known where each value ends.
    let values = Level::of(&draft.text).leaves().filter(|&part| is_form_value(part));
    let pluses: Vec<Sign> = values.flat_map(|value| value.pluses(true)).collect();
    settle(draft, &pluses);
}

fn settle(draft: &mut Draft, signs: &[Sign]) {
    let (mut data, options) = (Vec::new(), draft.options);
    for &sign in signs {
        let is_data = is_data(&draft.text, sign, options);
        let is_sure = is_data
            || sign.as_data < Likelihood::Even
            || options.reversed.contains(&mend_of(sign))
            || draft.is_marked(sign.span);
        draft.ask(sign.span, mend_of(sign), is_data, is_sure);
        data.extend(is_data.then_some(sign));
        if !is_sure {
            add_doubt(draft, sign);
        }
    }
    let escape = |it: &Sign| escape::escapes(draft, it.span, ByteSet::COMPONENT);
    let splices: Vec<Splice> = data.iter().flat_map(escape).collect();
    if let Some(&first) = data.first() {
        draft.mend(mend_of(first), splices);
    }
}

fn add_doubt(draft: &mut Draft, sign: Sign) {
    let (code, place) = (code_of(&draft.text, sign), draft.to_typed(sign.span));
    if let Some(doubt) = draft.doubts.iter_mut().find(|doubt| doubt.code == code) {
        return doubt.add_place(place);
    }
    let looks_like = sign.value.unwrap_or(PlusValue::Symbol);
    let evidence = if code == FindingCode::PlusAsSpace {
        Evidence::Plus { looks_like }
    } else {
        Evidence::None
    };
    draft.doubts.push(Finding { evidence, ..Finding::warning(code, place) });
}

fn is_data(text: &str, sign: Sign, options: &UrlOptions) -> bool {
    let is_wanted = options.fixed.contains(&code_of(text, sign));
    let least = if is_wanted { Likelihood::Even } else { Likelihood::Sure };
    sign.as_data >= least && !options.reversed.contains(&mend_of(sign))
}

fn mend_of(sign: Sign) -> Mend {
    if sign.value.is_some() { Mend::Plus } else { Mend::Signs }
}

fn code_of(text: &str, sign: Sign) -> FindingCode {
    match &text[sign.span.range()] {
        "+" => FindingCode::PlusAsSpace,
        "&" => FindingCode::RawAmpersand,
        _ => FindingCode::RawHash,
    }
}
