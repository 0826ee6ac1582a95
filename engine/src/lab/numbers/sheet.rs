//! Writes a book as CSV.

use super::book::Book;
use super::entry::{LABELS, Value};
use std::collections::BTreeMap;

/// A spreadsheet would run a cell that starts like a formula, so that gets an apostrophe.
pub fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// The commonest numbers come first, each with its upgrade and its variants beside it.
fn columns(book: &Book) -> Vec<&str> {
    let mut families = BTreeMap::<&str, Vec<&str>>::new();
    for number in book.entries.iter().flat_map(|entry| entry.tunable()) {
        families.entry(&number.literal.word).or_default().push(&number.name);
    }
    let mut families: Vec<Vec<&str>> = families.into_values().collect();
    families.sort_by_key(|names| std::cmp::Reverse(names.len()));
    for names in &mut families {
        names.sort_by_key(|name| (name.trim_end_matches('+').len(), *name));
    }
    families.concat().into_iter().collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

/// Returns the text, and how many rows of definitions it has.
pub fn write_sheet(book: &Book) -> (String, usize) {
    let columns = columns(book);
    let mut sheet = csv::Writer::from_writer(Vec::new());
    _ = sheet.write_record(LABELS.iter().chain(&columns));
    let listed = || book.entries.iter().filter(|entry| entry.tunable().next().is_some() || entry.sort == "card");
    for entry in listed() {
        let cell = |name: &&str| entry.tunable().find(|number| number.name == *name);
        let cells =
            columns.iter().map(|name| cell(name).map_or(String::new(), |own| Value(own.literal.value).to_string()));
        _ = sheet.write_record([entry.sort, &entry.id, &entry.name].map(as_text).into_iter().chain(cells));
    }
    let text = String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned();
    // Without the mark, Excel reads accents in the machine's own code page.
    (if text.is_ascii() { text } else { format!("\u{feff}{text}") }, listed().count())
}
