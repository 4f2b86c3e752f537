//! Japanese, Chinese and Korean, with their charsets.

use encoding_rs::{self as rs, Encoding};

use super::frequent::{CHINESE, JAPANESE, KOREAN};
use super::ideographic::Ideographs;
use super::language::{Language, Writing};

pub(super) static IDEOGRAPHIC: [Language; 3] = [
    language(
        &[(&rs::SHIFT_JIS_INIT, 3), (&rs::EUC_JP_INIT, 5)],
        Ideographs {
            frequent: &JAPANESE,
            tier_costs: [87, 102, 114, 140],
            entry_costs: [0, 20, 2, 2, 7, 2, 0],
        },
    ),
    language(
        &[(&rs::GBK_INIT, 3), (&rs::BIG5_INIT, 4)],
        Ideographs {
            frequent: &CHINESE,
            tier_costs: [89, 105, 121, 145],
            entry_costs: [0, 20, 12, 12, 20, 2, 0],
        },
    ),
    language(
        &[(&rs::EUC_KR_INIT, 4)],
        Ideographs {
            frequent: &KOREAN,
            tier_costs: [75, 94, 117, 160],
            entry_costs: [7, 0, 14, 14, 20, 2, 0],
        },
    ),
];

const fn language(charsets: &'static [(&'static Encoding, u8)], writing: Ideographs) -> Language {
    Language { charsets, writing: Writing::Ideographs(writing) }
}
