//! Reads a sheet, as any spreadsheet saves it, into the numbers that it would change.

use super::book::Book;
use super::entry::{Entry, LABELS, Number, SCRIPT, Value};
use crate::diagnostic::{Checked, Diagnostic, Origin, closest};
use crate::model::typed_id;
use std::collections::{BTreeMap, BTreeSet};

const MOST_PROBLEMS: usize = 20;
/// The heading may stand under a title of this many rows.
const MOST_TITLE_ROWS: usize = 20;

/// A place in a sheet, as a spreadsheet shows it.
#[derive(Clone, Debug)]
pub struct Cell {
    row: Origin,
    column: usize,
    heading: String,
}

impl Cell {
    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        let places = std::iter::successors(Some(self.column), |place| (place / 26).checked_sub(1));
        let letters: Vec<char> = places.map(|place| char::from(b'A' + (place % 26) as u8)).collect();
        let letters: String = letters.into_iter().rev().collect();
        let message = format!("row {}, column {letters} ({}): {}", self.row.line, self.heading, problem.message);
        Diagnostic { message, excerpt: None, ..problem }.at(&self.row)
    }
}

pub struct Wish<'a> {
    pub entry: &'a Entry,
    pub number: &'a Number,
    pub value: f64,
    pub cell: Cell,
}

/// Each row that is not empty, with its number.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (u32, Vec<String>)> + '_ {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut row, mut counted) = (1, 0);
    reader.into_records().map_while(Result::ok).map(move |record| {
        let start = record.position().map_or(counted, |position| position.byte() as usize);
        let gap = text[start..].bytes().take_while(|&byte| byte == b'\n').count();
        row += gap as u32 + u32::from(start > 0);
        counted = start;
        (row, record.iter().map(|cell| cell.trim().trim_start_matches('\'').to_string()).collect())
    })
}

/// A decimal mark may be a point or a comma. `1,500` could be either of two numbers, unless `current` is one, or a fraction.
fn parse_number(cell: &str, current: Option<f64>) -> Checked<f64> {
    let text: String =
        cell.replace('−', "-").chars().filter(|letter| !letter.is_whitespace() && !"'’".contains(*letter)).collect();
    let parse = |text: &str| text.parse::<f64>().ok().filter(|value| value.is_finite());
    let last_mark = text.rfind(['.', ',', '٫']).unwrap_or(text.len());
    let (whole, decimals) = text.split_at(last_mark);
    let decimals: String = decimals.chars().skip(1).collect();
    let is_in_thousands = |digits: &str| {
        let mut groups = digits.trim_start_matches(['-', '+']).split(['.', ',']);
        groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
            && groups.all(|group| group.len() == 3)
    };
    let has_two_marks = text.contains('.') && text.contains(',');
    let digits = if has_two_marks && is_in_thousands(whole) { whole.replace(['.', ','], "") } else { whole.into() };
    let as_decimal = parse(&if decimals.is_empty() { digits } else { format!("{digits}.{decimals}") });
    let as_thousands = parse(&text.replace(['.', ','], "")).filter(|_| !has_two_marks && is_in_thousands(&text));
    match (as_decimal, as_thousands) {
        (Some(fraction), _) if current.is_some_and(|now| now.fract() != 0.0) => Ok(fraction),
        (Some(one), Some(other)) if one != other => {
            current.filter(|&now| now == one || now == other).ok_or_else(|| {
                Diagnostic::error(format!("\"{cell}\" may mean {one} or {other}"))
                    .with_help("write it with no mark between thousands, and not with exactly three decimals")
            })
        }
        _ => as_decimal.or(as_thousands).ok_or_else(|| {
            let problem = Diagnostic::error(format!("\"{cell:.40}\" is not a number"));
            problem.with_help("if the spreadsheet made a date or a percentage of it, format the column as numbers")
        }),
    }
}

struct Reader<'a> {
    book: &'a Book,
    headings: Vec<String>,
    /// The places of the columns `sort` and `id`.
    keys: [usize; 2],
    /// The name of every number in the book.
    names: BTreeSet<&'a str>,
    wishes: BTreeMap<(&'a str, &'a str, &'a str), Wish<'a>>,
    problems: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    fn cell(&self, row: &Origin, column: usize) -> Cell {
        Cell { row: row.clone(), column, heading: self.headings.get(column).cloned().unwrap_or_default() }
    }

    /// A column of the designer's own is passed over, unless it looks like a slip.
    fn check_headings(&mut self, row: &Origin) {
        for (column, heading) in self.headings.iter().enumerate() {
            if heading.is_empty() || LABELS.contains(&heading.as_str()) || self.names.contains(heading.as_str()) {
                continue;
            }
            let is_lacking = |name: &&str| !self.headings.iter().any(|own| own == name);
            let problem = match closest(heading, self.names.iter().copied().filter(is_lacking)) {
                Some(meant) => Diagnostic::error("no definition has this number")
                    .with_help(format!("did you mean \"{meant}\"? If the column is your own, give it another name")),
                None => Diagnostic::warning("no definition has this number, so the column is left out"),
            };
            self.problems.push(self.cell(row, column).blame(problem));
        }
    }

    fn entry_of(&self, row: &Origin, cells: &[String]) -> Checked<&'a Entry> {
        let [sort, id] = self.keys.map(|column| cells.get(column).map_or("", String::as_str));
        let (sort, entries) = (typed_id(sort), &self.book.entries);
        if !entries.iter().any(|entry| entry.sort == sort) {
            let sorts: BTreeSet<&str> = entries.iter().map(|entry| entry.sort).collect();
            return Err(self.cell(row, self.keys[0]).blame(Diagnostic::unknown("sort", &sort, sorts)));
        }
        self.book.find(&sort, &if sort == SCRIPT { id.into() } else { typed_id(id) }).ok_or_else(|| {
            let ids = entries.iter().filter(|entry| entry.sort == sort).map(|entry| &entry.id);
            let mut problem = Diagnostic::unknown(&sort, id, ids);
            if id.contains(char::REPLACEMENT_CHARACTER) {
                problem.help = Some("its letters are in an unknown encoding: save the sheet as CSV UTF-8".into());
            }
            self.cell(row, self.keys[1]).blame(problem)
        })
    }

    fn take_cell(&mut self, entry: &'a Entry, cell: Cell, text: &str) -> Checked<()> {
        let Some(number) = entry.tunable().find(|number| number.name == cell.heading) else {
            let names: Vec<&str> = entry.tunable().map(|number| number.name.as_str()).collect();
            let help = format!("a sheet changes only the numbers that are written: {}", names.join(", "));
            return Err(Diagnostic::error(format!("{} has no such number", entry.title())).with_help(help));
        };
        let mut value = parse_number(text, Some(number.literal.value))?;
        // A spreadsheet keeps 15 digits.
        if (value - number.literal.value).abs() <= 1e-13 * value.abs() {
            value = number.literal.value;
        } else if value.abs() > Value::MOST {
            return Err(Diagnostic::error(format!("{text:.40} is too large: the limit is {}", Value::MOST)));
        }
        let first =
            self.wishes.entry((entry.sort, &entry.id, &number.name)).or_insert(Wish { entry, number, value, cell });
        if first.value != value {
            return Err(Diagnostic::error(format!(
                "row {} gives this number as {}",
                first.cell.row.line,
                Value(first.value)
            )));
        }
        Ok(())
    }

    fn take_row(&mut self, row: &Origin, cells: &[String]) {
        let entry = match self.entry_of(row, cells) {
            Ok(entry) => entry,
            Err(problem) => return self.problems.push(problem),
        };
        for (column, text) in cells.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let cell = self.cell(row, column);
            let taken = match cell.heading.as_str() {
                "" => Err(Diagnostic::error(format!("\"{text:.40}\" is under no heading"))),
                heading if self.names.contains(heading) => self.take_cell(entry, cell.clone(), text),
                _ => Ok(()),
            };
            self.problems.extend(taken.err().map(|problem| cell.blame(problem)));
        }
    }
}

/// The numbers that differ from the book's, and any warnings. `name` is the sheet's.
pub fn read_sheet<'a>(
    book: &'a Book,
    name: &str,
    text: &str,
) -> Result<(Vec<Wish<'a>>, Vec<Diagnostic>), Vec<Diagnostic>> {
    let heading_with = |delimiter: u8| {
        rows(text, delimiter).take(MOST_TITLE_ROWS).find_map(|(line, cells)| {
            let headings: Vec<String> = cells.iter().map(|cell| typed_id(cell)).collect();
            let [sort, id] = ["sort", "id"].map(|key| headings.iter().position(|heading| heading == key));
            Some((delimiter, line, [sort?, id?], headings))
        })
    };
    let Some((delimiter, line, keys, headings)) = [b',', b';', b'\t', b'|'].into_iter().find_map(heading_with) else {
        let problem =
            Diagnostic::error("this is no CSV sheet with the columns `sort` and `id`").at(&Origin::new(name, 1));
        return Err(vec![problem.with_help("start from `moonhand numbers --out`, and save it as CSV")]);
    };
    let names = book.entries.iter().flat_map(Entry::tunable).map(|number| number.name.as_str()).collect();
    let mut reader = Reader { book, headings, keys, names, wishes: BTreeMap::new(), problems: Vec::new() };
    reader.check_headings(&Origin::new(name, line));
    // Sorting a whole sheet may move its heading, so the rows above it count if they name a definition.
    for (row, cells) in
        rows(text, delimiter).filter(|(row, cells)| *row != line && cells.iter().any(|cell| !cell.is_empty()))
    {
        let row = Origin::new(name, row);
        if reader.problems.len() < MOST_PROBLEMS && (row.line > line || reader.entry_of(&row, &cells).is_ok()) {
            reader.take_row(&row, &cells);
        }
    }
    if reader.problems.iter().any(Diagnostic::is_error) {
        return Err(reader.problems);
    }
    let wishes = reader.wishes.into_values().filter(|wish| wish.value != wish.number.literal.value);
    Ok((wishes.collect(), reader.problems))
}

#[cfg(test)]
mod tests {
    use super::parse_number;

    #[test]
    fn a_number_is_read_as_any_locale_writes_it() {
        let cases = [
            ("9", 9.0),
            ("9,00", 9.0),
            ("1.5", 1.5),
            ("0,125", 0.125),
            ("−2", -2.0),
            ("1 500", 1500.0),
            ("1'500", 1500.0),
            ("1.500,25", 1500.25),
            ("1,500.25", 1500.25),
            ("1,000,000", 1e6),
            ("1,5E+02", 150.0),
            ("+3", 3.0),
            (",5", 0.5),
        ];
        for (cell, value) in cases {
            assert_eq!(parse_number(cell, None), Ok(value), "{cell}");
        }
        assert_eq!(parse_number("1.500", Some(1500.0)), Ok(1500.0));
        assert_eq!(parse_number("1,125", Some(1.5)), Ok(1.125));
        for cell in ["1.500", "01.05.2026", "50%", "NaN", "inf", "=2+2", "1-May", "-", ","] {
            assert!(parse_number(cell, Some(7.0)).is_err(), "{cell}");
        }
    }
}
