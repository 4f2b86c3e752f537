//! The one definition of "invisible", for the findings, Compare and the page's labels.

/// Whether a character leaves no ink, or looks like the ordinary space and is not that.
///
/// These are Unicode's controls, its other spaces and its
/// [default ignorable code points](https://www.unicode.org/reports/tr44/#Default_Ignorable_Code_Point),
/// and five more that fonts leave blank.
///
/// ```
/// assert!(percentlens::is_invisible('\u{200B}'));
/// assert!(percentlens::is_invisible('\n'));
/// assert!(!percentlens::is_invisible(' '));
/// ```
pub fn is_invisible(character: char) -> bool {
    match u32::from(character) {
        0x20..=0x7E => false,
        0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x17B4 | 0x17B5 | 0x180B..=0x180F => true,
        0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F => true,
        0xFEFF | 0xFFA0 | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A => true,
        0xE0000..=0xE0FFF => true,
        // The blank of Braille, the marks around an annotation, and the stand-in for an object.
        0x2800 | 0xFFF9..=0xFFFC => true,
        _ => character.is_control() || character.is_whitespace(),
    }
}

/// Whether an invisible character shows as a gap in a line.
pub(crate) fn is_unusual_space(character: char) -> bool {
    character.is_whitespace()
        && !character.is_control()
        && !matches!(character, ' ' | '\u{2028}' | '\u{2029}')
}
