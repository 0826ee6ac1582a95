//! A game as it is written: the numbers in each definition, a spreadsheet of them, and changing them in place.

mod book;
mod entry;
mod import;
mod patching;
mod reading;
mod sheet;

pub use book::Book;
pub use entry::{Entry, Number, SCRIPT, Value};
pub use import::{Changed, Import};
pub use sheet::{as_text, write_sheet};
