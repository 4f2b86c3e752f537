/// The Unicode name of a character. Controls, private use and unassigned code points have none.
///
/// ```
/// assert_eq!(percentlens::character_name('é').unwrap(), "LATIN SMALL LETTER E WITH ACUTE");
/// ```
pub fn character_name(character: char) -> Option<String> {
    unicode_names2::name(character).map(Iterator::collect)
}
