//! The answer that is a link: its stretches, which the user can flip, and what its reader gets.

use super::{About, FirstAnswer};
use crate::diagnose::{Finding, FindingCode};
use crate::document::{Choices, Level, Mark, Node, UrlPartKind};
use crate::edit::working::{Mend, UrlOptions, WorkingUrl};
use crate::page::ReadOptions;
use crate::text::Span;

#[apply(record)]
pub struct UrlAnswer {
    /// All of the answer, in order.
    pub stretches: Vec<Stretch>,
    pub readable: String,
    pub mends: Vec<Mend>,
    /// Their spans point into the answer.
    pub doubts: Vec<Finding>,
    /// The first link, without the words around it.
    pub link: String,
    pub parts: Vec<LinkPart>,
}

#[apply(record)]
pub struct Stretch {
    pub text: String,
    pub role: StretchRole,
    /// Where it stands in the input, if the user can change it.
    pub typed: Option<Span>,
}

#[apply(code)]
pub enum StretchRole {
    Plain,
    /// A sign that could also stay as typed.
    EscapedSign,
    /// A sign that could also be data.
    RawSign,
    /// The user's marks.
    Data,
    Kept,
    /// The place of a doubt.
    Doubt,
}

/// A row of the table under a link.
#[apply(record)]
pub struct LinkPart {
    pub kind: UrlPartKind,
    /// That of a parameter.
    pub name: String,
    /// The path's segments, or one text. A parameter with no `=` has none.
    pub texts: Vec<String>,
}

pub(super) fn answer(typed: &str, url: WorkingUrl, options: &UrlOptions) -> FirstAnswer {
    let stretches = stretches(typed, &url, options.marks.all());
    let WorkingUrl { working, readable, mends, doubts, urls, .. } = url;
    let link = working[urls[0].range()].to_owned();
    // A browser writes only the query in the page's charset.
    let in_query = Choices::in_charset(Some(options.charset));
    let parts =
        parts(&Level::with_choices(&link, Choices::UTF_8), &Level::with_choices(&link, &in_query));
    // A link keeps its escapes and loses the spaces around it, and its card tells of the rest.
    let settled = {
        use FindingCode::*;
        [AlreadyEncoded, EdgeWhitespace, Ipv6Brackets, HtmlEscaped, JsonEscaped, ShellEscaped]
    };
    let settled =
        settled.into_iter().chain(doubts.iter().map(|it| it.code)).chain(options.fixed.clone());
    let settled = settled.collect();
    let about = About::Url(UrlAnswer { stretches, readable, mends, doubts, link, parts });
    FirstAnswer { settled, ..FirstAnswer::new(working, about) }
}

fn stretches(typed: &str, url: &WorkingUrl, marks: &[Mark]) -> Vec<Stretch> {
    use StretchRole::*;
    let sign = |is_escaped| if is_escaped { EscapedSign } else { RawSign };
    let questions = url.questions.iter().map(|it| (it.written, sign(it.is_made), Some(it.typed)));
    // A mark outside any link is not written. Then it is not known which of the others is which.
    let marks = if marks.len() == url.marks.len() { marks } else { &[] };
    let marked = url.marks.iter().enumerate().map(|(index, written)| {
        let span = marks.get(index).map(|mark| mark.span);
        let role = match span.map(|span| typed[span.range()].as_bytes()) {
            // Flipping a sign marks it.
            Some([byte]) if byte.is_ascii_punctuation() => sign(written.is_data),
            _ if written.is_data => Data,
            _ => Kept,
        };
        (written.span, role, span)
    });
    let doubts = url.doubts.iter().flat_map(|doubt| &doubt.places).map(|&it| (it, Doubt, None));
    let mut places: Vec<_> = questions.chain(marked).collect();
    let is_free = |(span, ..): &(Span, _, _)| {
        places.iter().all(|(other, ..)| other.end <= span.start || span.end <= other.start)
    };
    places.extend(doubts.filter(is_free).collect::<Vec<_>>());
    places.sort_by_cached_key(|(span, ..)| (span.start, span.end));

    let text_of = |span: Span| url.working[span.range()].to_owned();
    let stretch = |span, role, typed| Stretch { text: text_of(span), role, typed };
    let (mut stretches, mut reached) = (Vec::new(), 0);
    for (span, role, typed) in places {
        if span.start >= reached {
            stretches.push(stretch(Span::new(reached, span.start), Plain, None));
            stretches.push(stretch(span, role, typed));
            reached = span.end;
        }
    }
    stretches.push(stretch(Span::new(reached, url.working.len()), Plain, None));
    stretches
}

/// The table of a link that is being decoded.
pub fn link_parts(link: &str, options: &ReadOptions) -> Vec<LinkPart> {
    options.read(link, |document| document.only_level().map_or(Vec::new(), |it| parts(&it, &it)))
}

/// The parameters are those of `query`, which is the same link in the charset of its query.
fn parts(link: &Level, query: &Level) -> Vec<LinkPart> {
    use UrlPartKind::*;
    let of_kind = |kind| {
        let nodes = link.nodes().filter(|node| node.kind() == kind);
        let texts: Vec<String> = nodes.map(|node| node.without_loss()).collect();
        let has_text = texts.iter().any(|text| !text.is_empty());
        has_text.then_some(LinkPart { kind, name: String::new(), texts })
    };
    let pair = |(name, value): (Node, Option<Node>)| LinkPart {
        kind: Value,
        name: name.without_loss(),
        texts: value.iter().map(Node::without_loss).collect(),
    };
    // Beside a password, it matters most which host gets it.
    let login = [User, Password, Host].into_iter().filter(|_| link.user.is_some());
    let address = login.chain([Segment]).filter_map(of_kind);
    address.chain(query.pair_nodes().map(pair)).chain(of_kind(Fragment)).collect()
}
