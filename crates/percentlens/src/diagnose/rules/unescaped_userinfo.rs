//! A user name or password that was never encoded, and so misleads parsers.

use super::prelude::*;
use crate::codec::mode::Mode;
use crate::codec::unescape::decode_faultless;
use crate::diagnose::report::excerpt;
use crate::document::url::userinfo::{
    AUTHORITY_ENDS, breaks_parsers, escape_credential, raw_credentials, rival_hosts,
};

pub(super) fn scan(_: &Context, url: &Split, report: &mut Report) {
    let line = url.slice(url.trimmed);
    if let Some(hosts) = rival_hosts(line).filter(|_| raw_credentials(line).next().is_some()) {
        let hosts = hosts.map(excerpt);
        report
            .describe(&|| Evidence::Characters { code_points: Vec::new(), hosts: hosts.to_vec() });
    }
    for place in raw_credentials(line) {
        // Browsers and most libraries take the last `@`, so that one alone may still work.
        let is_cut = place.contains(AUTHORITY_ENDS) || !place.contains(breaks_parsers);
        report.flag(if is_cut { Error } else { Warning }, place);
        report.explain(place);
        for character in place.chars().filter(|&c| breaks_parsers(c) || c == '%') {
            report.describe_character(character.into());
        }
        let literal = escape_credential(place);
        match decode_faultless(place, Mode::Component) {
            // Someone may have escaped part of it by hand.
            Some(decoded) => report.replace_either(place, &literal, &escape_credential(&decoded)),
            None => report.replace(place, &literal),
        }
    }
}
