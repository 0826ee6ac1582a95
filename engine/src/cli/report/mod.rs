//! What the lab's reports share: figures as text, tables, charts, the frame of a page, and the files that they go to.

pub mod figures;
mod files;
pub mod page;
mod scale;
mod table;

pub use files::{Files, Report};
pub use scale::Scale;
pub use table::{Cell, Column, Table, legend, sheet};
