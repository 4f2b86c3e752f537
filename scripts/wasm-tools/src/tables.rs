//! Writes the core's facts about characters as tables for the page: `tables OUT_DIR`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use percentlens::{character_name, is_invisible};

/// www/src/engine/names.ts reads this format.
const BLOCK: u32 = 256;

/// Controls have no name, only aliases: <https://www.unicode.org/Public/UCD/latest/ucd/NameAliases.txt>.
const CONTROLS: &str = "NULL, START OF HEADING, START OF TEXT, END OF TEXT, END OF TRANSMISSION, \
    ENQUIRY, ACKNOWLEDGE, ALERT, BACKSPACE, CHARACTER TABULATION, LINE FEED, LINE TABULATION, \
    FORM FEED, CARRIAGE RETURN, SHIFT OUT, SHIFT IN, DATA LINK ESCAPE, DEVICE CONTROL ONE, \
    DEVICE CONTROL TWO, DEVICE CONTROL THREE, DEVICE CONTROL FOUR, NEGATIVE ACKNOWLEDGE, \
    SYNCHRONOUS IDLE, END OF TRANSMISSION BLOCK, CANCEL, END OF MEDIUM, SUBSTITUTE, ESCAPE, \
    FILE SEPARATOR, GROUP SEPARATOR, RECORD SEPARATOR, UNIT SEPARATOR, DELETE, PADDING CHARACTER, \
    HIGH OCTET PRESET, BREAK PERMITTED HERE, NO BREAK HERE, INDEX, NEXT LINE, \
    START OF SELECTED AREA, END OF SELECTED AREA, CHARACTER TABULATION SET, \
    CHARACTER TABULATION WITH JUSTIFICATION, LINE TABULATION SET, PARTIAL LINE FORWARD, \
    PARTIAL LINE BACKWARD, REVERSE LINE FEED, SINGLE SHIFT TWO, SINGLE SHIFT THREE, \
    DEVICE CONTROL STRING, PRIVATE USE ONE, PRIVATE USE TWO, SET TRANSMIT STATE, CANCEL CHARACTER, \
    MESSAGE WAITING, START OF GUARDED AREA, END OF GUARDED AREA, START OF STRING, \
    SINGLE GRAPHIC CHARACTER INTRODUCER, SINGLE CHARACTER INTRODUCER, CONTROL SEQUENCE INTRODUCER, \
    STRING TERMINATOR, OPERATING SYSTEM COMMAND, PRIVACY MESSAGE, APPLICATION PROGRAM COMMAND";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("usage: tables OUT_DIR")?;
    let names: Vec<String> =
        (0..=char::MAX.into()).step_by(BLOCK as usize).map(name_block).collect();
    fs::write(Path::new(&folder).join("names.json"), serde_json::to_string(&names)?)?;
    fs::write(
        Path::new(&folder).join("invisible.json"),
        serde_json::to_string(&invisible_ranges())?,
    )?;
    Ok(())
}

/// As wasm the names would be over a third of the site, and this way they are half that. Each code
/// point has a line: a character whose code is 48 plus the length of the start that the name shares
/// with the one before, then the rest. `#` stands for the code point in hex.
fn name_block(first: u32) -> String {
    let (mut block, mut previous) = (String::new(), String::new());
    for code_point in first..first + BLOCK {
        if let Some(name) = char::from_u32(code_point).and_then(usual_name) {
            let name = name.replace(&format!("-{code_point:X}"), "-#");
            let shared = name.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
            block.push(char::from(48 + shared as u8));
            block.push_str(&name[shared..]);
            previous = name;
        }
        block.push('\n');
    }
    block.trim_end_matches('\n').to_owned()
}

fn usual_name(character: char) -> Option<String> {
    let controls = ('\0'..' ').chain('\u{7F}'..'\u{A0}');
    let alias = controls.zip(CONTROLS.split(", ")).find(|&(control, _)| control == character);
    alias.map(|(_, name)| name.to_owned()).or_else(|| character_name(character))
}

fn invisible_ranges() -> Vec<[u32; 2]> {
    let mut ranges: Vec<[u32; 2]> = Vec::new();
    for code_point in ('\0'..=char::MAX).filter(|&c| is_invisible(c)).map(u32::from) {
        match ranges.last_mut() {
            Some([_, last]) if *last + 1 == code_point => *last = code_point,
            _ => ranges.push([code_point; 2]),
        }
    }
    ranges
}
