//! Two texts part by part: one answer for each part that is written differently.

mod across;
mod answer;
mod cause;
mod difference;
mod edit;
mod lines;
mod pairing;
mod sides;

pub use cause::Cause;
pub use difference::{Fact, PartDifference};
use sides::Side;

use super::causes::NearMatchCause;
use crate::codec::Mode;
use crate::diagnose::signed::is_signature_name;
use crate::document::{Document, Level, UrlPartKind as Kind};
use crate::query::canonical::oauth_base_string;

/// How many levels of URLs inside values are opened.
const MOST_DEPTH: usize = 4;
/// A longer part gets no cause, and is not opened.
const LONGEST_EXAMINED: usize = 1 << 16;
/// The parts of one text or line that follow so many differing ones get no cause.
const MOST_EXAMINED: usize = 100;

/// The kind and the name of each part that is written alike in both texts.
pub(crate) type Same = Vec<(Kind, Option<String>)>;

/// The parts that differ. It adds the others to `same`.
pub(crate) fn compare_parts(texts: [&str; 2], same: &mut Same) -> Vec<PartDifference> {
    let documents = texts.map(Document::read);
    let has_lines = texts.iter().all(|text| text.trim().contains('\n'));
    let has_requests = documents.iter().all(Document::is_request);
    let parts = match texts.map(oauth_base_string) {
        _ if has_lines && !has_requests => lines::by_line(texts, same),
        [Some(first), Some(second)] => of_base_strings([first, second], same),
        _ => of_documents(&documents, same),
    };
    let mut parts = or_as_wholes(parts, texts);
    // What changes a value comes first, and what is to be expected comes last.
    parts.sort_by_key(|it| (it.fact.is_expected(), it.same_value));
    parts
}

/// For texts that have no parts, or differ only in what stands between them.
fn or_as_wholes(parts: Option<Vec<PartDifference>>, texts: [&str; 2]) -> Vec<PartDifference> {
    parts.filter(|it| !it.is_empty()).unwrap_or_else(|| Vec::from_iter(as_wholes(texts.map(Some))))
}

fn as_wholes(texts: [Option<&str>; 2]) -> Option<PartDifference> {
    let levels = texts.map(|text| text.map(Level::of));
    let sides = levels.each_ref().map(|level| level.as_ref().map(Side::whole));
    answer::answer(sides.each_ref().map(Option::as_ref), true)
}

/// `None` unless both are a URL, a query or a request.
fn of_documents(documents: &[Document; 2], same: &mut Same) -> Option<Vec<PartDifference>> {
    let has_fields = |it: &Document| it.is_request() || it.only_field().is_some();
    let fields =
        documents.each_ref().map(|it| Vec::from_iter(it.fields().take_while(|_| has_fields(it))));
    let levels = [0, 1]
        .map(|at| Vec::from_iter(fields[at].iter().map(|it| it.level(documents[at].choices))));
    let sides = [0, 1].map(|at| sides::of_fields(&fields[at], &levels[at]));
    let rests = [0, 1].map(|at| {
        let in_levels: String = levels[at].iter().flatten().map(sides::rest_of_level).collect();
        in_levels + &sides::rest_of_request(&documents[at], &fields[at])
    });
    of_sides(documents.each_ref().map(|it| it.input.trim()), sides, rests, same)
}

/// For the URLs inside two values.
fn of_levels(urls: [&Level; 2]) -> Vec<PartDifference> {
    let texts = urls.map(|url| url.text);
    let rests = urls.map(sides::rest_of_level);
    or_as_wholes(of_sides(texts, urls.map(sides::of_level), rests, &mut Same::new()), texts)
}

fn of_base_strings(bases: [(&str, String); 2], same: &mut Same) -> Option<Vec<PartDifference>> {
    let urls = bases.each_ref().map(|(_, url)| Level::of(url));
    let mut sides = urls.each_ref().map(sides::of_level);
    // Nothing in it is a form, so a `+` is a plus.
    sides.iter_mut().flatten().flatten().for_each(|side| side.mode = Mode::Component);
    let rests = [0, 1].map(|at| sides::rest_of_level(&urls[at]) + bases[at].0);
    of_sides(urls.each_ref().map(|url| url.text), sides, rests, same)
}

/// `rests` are what is in no part of each text. `None` unless both have parts.
fn of_sides(
    texts: [&str; 2],
    [first, second]: [Option<Vec<Side>>; 2],
    rests: [String; 2],
    same: &mut Same,
) -> Option<Vec<PartDifference>> {
    let sides = [first?, second?];
    let (pairs, mut answers) = (pairing::paired(&sides[0], &sides[1]), Vec::new());
    for &pair in &pairs {
        match answer::answer(pair, answers.len() < MOST_EXAMINED) {
            Some(part) => answers.push((pair, part)),
            None => same.extend(pair[0].map(|side| (side.kind, side.name.clone()))),
        }
    }
    let is_signature = |part: &PartDifference| part.name.as_deref().is_some_and(is_signature_name);
    let has_others = !answers.iter().all(|(_, part)| is_signature(part));
    for (_, part) in &mut answers {
        if has_others && is_signature(part) && part.fact == Fact::Other && part.causes.is_empty() {
            part.fact = Fact::Signature;
        }
    }
    // A log shows only `/users?page=2`. That it has no scheme, host or port is one fact.
    if sides.iter().any(|it| it[0].kind == Kind::Path && it[0].raw.starts_with('/'))
        && let Some((_, host)) = answers.iter_mut().find(|(_, it)| it.kind == Kind::Host)
    {
        host.fact = Fact::Target;
        answers.retain(|(_, it)| !matches!(it.kind, Kind::Scheme | Kind::Port));
    }
    across::explain_together(texts, &mut answers);
    let mut parts: Vec<PartDifference> = answers.into_iter().map(|(_, part)| part).collect();
    let literals = |kind, texts: &[String; 2], with_causes| {
        let [first, second] = texts.each_ref().map(|text| Side::literal(kind, text));
        answer::answer([Some(&first), Some(&second)], with_causes)
    };
    if let Some((orders, same_value)) = pairing::reordered(&pairs) {
        let fact = if same_value { Fact::Same } else { Fact::Other };
        let causes = vec![Cause::NearMatch(NearMatchCause::ParameterOrder)];
        let order = literals(Kind::Query, &orders, false);
        parts.extend(order.map(|it| PartDifference { same_value, fact, causes, ..it }));
    }
    // A browser drops the whitespace around a whole URL.
    let is_padding =
        (0..2).all(|at| rests[at].trim().is_empty() && sides[at][0].kind == Kind::Scheme);
    let rest = literals(Kind::Text, &rests, true);
    parts.extend(rest.map(|it| PartDifference { same_value: is_padding, is_rest: true, ..it }));
    Some(parts)
}
