//! Mends each URL of a text, and puts the text together again with its doubts.

use std::borrow::Cow;

use super::draft::Draft;
use super::readable::readable;
use super::{Question, UrlOptions, WorkingUrl, damage, link};
use crate::diagnose::{Finding, FindingCode};
use crate::document::links::Setting;
use crate::document::{Document, Mark};
use crate::text::{Span, Text, apply_all};

pub(super) struct Writer<'a> {
    input: &'a Text<'a>,
    options: &'a UrlOptions,
    masked: Cow<'a, str>,
    pub setting: Setting,
    links: Vec<Span>,
}

impl<'a> Writer<'a> {
    pub fn new(input: &'a Text<'a>, options: &'a UrlOptions) -> Option<Self> {
        let masked = options.marks.masked(input.as_str());
        let (setting, links) = Document::read(&masked).links()?;
        Some(Self { input, options, masked, setting, links })
    }

    pub fn working_url(&self) -> Option<WorkingUrl> {
        let mended: Vec<Draft> =
            self.links.iter().filter_map(|&link| self.mend(link, self.options)).collect();
        mended.first()?;
        let mut url = WorkingUrl {
            working: self.with_urls(&mended, &|it| it.text.clone()),
            readable: self.with_urls(&mended, &|it| readable(&it.text)),
            ..WorkingUrl::default()
        };
        let mut reached = if self.setting == Setting::Alone { self.links[0].start } else { 0 };
        for one in &mended {
            let gap = one.typed.start - std::mem::replace(&mut reached, one.typed.end);
            let start = url.urls.last().map_or(0, |last| last.end) + gap;
            self.add(&mut url, one, one.whole().shifted(start));
        }
        url.questions.sort_by_cached_key(|question| question.typed.start);
        // The `&` that was `&amp;` is asked about once.
        url.questions.dedup_by_key(|question| question.typed.start);
        Some(url)
    }

    fn mend<'o>(&self, typed: Span, options: &'o UrlOptions) -> Option<Draft<'o>> {
        let mut draft = Draft::new(&self.masked, typed, options);
        link::mend(&mut draft, self.input.as_str()).map(|()| draft)
    }

    /// The input with each URL as `write` gives it. A URL that stands alone loses its quotes.
    fn with_urls(&self, mended: &[Draft], write: &dyn Fn(&Draft) -> String) -> String {
        match self.setting {
            Setting::Alone => write(&mended[0]),
            _ => apply_all(self.input.as_str(), mended.iter().map(|it| (it.typed, write(it)))),
        }
    }

    /// Adds what there is to say about one URL, which stands at `place` in the working text.
    fn add(&self, url: &mut WorkingUrl, draft: &Draft, place: Span) {
        let written = |typed: Span| draft.to_written(typed).shifted(place.start);
        for mend in &draft.mends {
            url.mends.extend(Some(mend).filter(|mend| !url.mends.contains(mend)));
        }
        let questions = draft.questions.iter();
        url.questions.extend(questions.map(|it| Question { written: written(it.typed), ..*it }));
        let marks = draft.marks_in(draft.whole()).into_iter();
        url.marks.extend(marks.map(|mark| Mark { span: mark.span.shifted(place.start), ..mark }));
        url.urls.push(place);

        // Each fix is a copy of the whole text, so only the first doubt of a kind is told.
        let is_new = |doubts: &[Finding], code| doubts.iter().all(|known| known.code != code);
        let left = link::lost_data(draft, self.input).into_iter();
        for doubt in left.chain(damage::alarms(draft)) {
            if is_new(&url.doubts, doubt.code) {
                url.doubts.push(doubt.within(&url.working, place));
            }
        }
        for doubt in &draft.doubts {
            if is_new(&url.doubts, doubt.code) {
                let doubt = doubt.clone().moved(|typed| draft.to_written(typed));
                let other = self.with_fix(draft.typed, doubt.code);
                url.doubts.push(doubt.fixed_as(other).within(&url.working, place));
            }
        }
    }

    /// The URL as it is written once the user has pressed the fix of a doubt.
    fn with_fix(&self, typed: Span, code: FindingCode) -> Option<String> {
        let mut options = self.options.clone();
        options.fixed.push(code);
        self.mend(typed, &options).map(|draft| draft.text)
    }
}
