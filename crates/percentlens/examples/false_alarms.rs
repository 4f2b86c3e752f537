//! Measures how often the diagnosis warns about the URLs in documentation. It fetches nothing.
//!
//! `cargo run --release --example false_alarms --features diagnose -- FOLDER...`

fn main() {
    use percentlens::diagnose::{Severity, Subject, diagnose};

    let mut urls = std::collections::BTreeSet::new();
    for folder in std::env::args_os().skip(1) {
        gather::from_path(folder.as_ref(), &mut urls);
    }
    if urls.is_empty() {
        eprintln!("found no URLs: name folders that hold .md, .rst or .txt files");
        std::process::exit(2);
    }
    let mut flagged = Vec::new();
    for url in &urls {
        let findings = diagnose(url, Subject::Encoded);
        if let Some(finding) = findings.first().filter(|it| it.severity != Severity::Note) {
            println!("{:?}\t{url}", finding.code);
            flagged.push(url);
        }
    }
    let print_rate = |title: &str, is_counted: fn(&&String) -> bool| {
        let total = urls.iter().filter(is_counted).count();
        let alarms = flagged.iter().copied().filter(is_counted).count();
        println!(
            "{title}: {alarms} of {total} ({:.2}%)",
            100.0 * alarms as f64 / total.max(1) as f64
        );
    };
    print_rate("all URLs", |_| true);
    print_rate("with a query or an escape", |url| url.contains(['?', '%']));
}

mod gather {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    pub fn from_path(path: &Path, urls: &mut BTreeSet<String>) {
        let is_prose = path.extension().is_some_and(|it| it == "md" || it == "rst" || it == "txt")
            || path.ends_with("METADATA")
            || path.ends_with("README");
        if path.is_dir() {
            let entries = fs::read_dir(path).into_iter().flatten().flatten();
            for entry in entries.filter(|entry| !entry.path().is_symlink()) {
                from_path(&entry.path(), urls);
            }
        } else if is_prose && let Ok(text) = fs::read_to_string(path) {
            from_text(&text, urls);
        }
    }

    /// A URL ends where markup or a sentence would end it. Nothing is filtered out or repaired.
    fn from_text(text: &str, urls: &mut BTreeSet<String>) {
        for word in text.split(|c: char| c.is_whitespace() || "<>\"'`()[]".contains(c)) {
            if let Some(start) =
                [word.find("http://"), word.find("https://")].into_iter().flatten().min()
            {
                urls.insert(word[start..].trim_end_matches(['.', ',', ';', ':', '*']).to_owned());
            }
        }
    }
}
