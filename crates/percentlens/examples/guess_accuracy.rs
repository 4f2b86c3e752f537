//! Counts how often the charset guesser reads legacy texts rightly, beside chardetng alone.
//!
//! `npm run charsets` runs it. Each argument is a JSON list of `{input, reading}`, which may also
//! name a `source` and a `group` to be counted under.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use percentlens::guess_charsets;

#[derive(Default)]
struct Tally {
    texts: u32,
    chardetng: u32,
    first: u32,
    among_three: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut sources = BTreeMap::<String, Tally>::new();
    let mut groups = BTreeMap::<String, Tally>::new();
    for path in std::env::args().skip(1) {
        let name = Path::new(&path).file_name().and_then(|name| name.to_str()).unwrap_or(&path);
        for case in serde_json::from_str::<Vec<serde_json::Value>>(&fs::read_to_string(&path)?)? {
            let field = |key: &str| case[key].as_str();
            let (input, reading) = field("input").zip(field("reading")).ok_or("not a case")?;
            sources.entry(field("source").unwrap_or(name).into()).or_default().add(input, reading);
            if let Some(group) = field("group") {
                groups.entry(group.into()).or_default().add(input, reading);
            }
        }
    }
    print_table(&sources);
    print_table(&groups);
    Ok(())
}

impl Tally {
    fn add(&mut self, input: &str, reading: &str) {
        let place = guess_charsets(input).iter().position(|guess| guess.text == reading);
        self.texts += 1;
        self.chardetng += u32::from(read_by_chardetng(input) == reading);
        self.first += u32::from(place == Some(0));
        self.among_three += u32::from(place.is_some_and(|place| place < 3));
    }
}

fn read_by_chardetng(input: &str) -> String {
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(input).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    detector.guess(None, Utf8Detection::Deny).decode_without_bom_handling(&bytes).0.into_owned()
}

fn print_table(tallies: &BTreeMap<String, Tally>) {
    println!("\n{:36}{:>8}{:>12}{:>12}{:>12}", "", "texts", "chardetng", "first", "among 3");
    for (name, tally) in tallies {
        print!("{name:36}{:8}", tally.texts);
        for count in [tally.chardetng, tally.first, tally.among_three] {
            print!("{:11.1}%", 100.0 * f64::from(count) / f64::from(tally.texts));
        }
        println!();
    }
}
