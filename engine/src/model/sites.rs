//! Where each definition and data file that stands was written.

use crate::diagnostic::Origin;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Site {
    /// The word that defines it, such as `card`, or the sort of a data file, such as `deck`.
    pub sort: &'static str,
    /// It bears on how the game looks or sounds, and on no rule.
    pub is_for_show: bool,
    pub id: String,
    pub name: String,
    pub origin: Origin,
    /// Where each field that a patch gave was written.
    pub patched: BTreeMap<String, Origin>,
}
