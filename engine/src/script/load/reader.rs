//! What is at hand while definitions are read.

use crate::diagnostic::{Diagnostic, Kind};
use crate::model::{About, Catalog, CounterId, Figure, Id, Quantity, Resets};
use crate::script::lua::Vm;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Reader<'a> {
    pub vm: &'a Vm,
    /// It knows every id, but none of the rules yet.
    pub names: &'a Catalog,
    pub problems: RefCell<Vec<Diagnostic>>,
    pub figures: BTreeMap<String, Arc<Figure>>,
    /// Each amount that a text may show, with its symbol. A mark such as `{#4}` gives its place here.
    pub amounts: RefCell<Vec<(Quantity, Option<String>)>>,
    /// The counters that conditions have asked for. Their ids follow those in `names`.
    pub counts: RefCell<Vec<(About, Resets)>>,
}

impl<'a> Reader<'a> {
    pub fn new(vm: &'a Vm, names: &'a Catalog, problems: Vec<Diagnostic>) -> Reader<'a> {
        Reader {
            vm,
            names,
            problems: RefCell::new(problems),
            figures: BTreeMap::new(),
            amounts: RefCell::default(),
            counts: RefCell::default(),
        }
    }

    /// Both faces of a card ask for the same one, so that an upgrade keeps the count.
    pub fn counter_for(&self, about: About, resets: Resets) -> CounterId {
        let mut counts = self.counts.borrow_mut();
        let place = counts.iter().position(|(known, _)| known.id == about.id).unwrap_or(counts.len());
        if place == counts.len() {
            counts.push((about, resets));
        }
        CounterId::from_index(self.names.counters.abouts().len() + place)
    }

    pub fn report(&self, problem: Diagnostic) {
        let problem = self.vm.pinpoint(problem);
        let mut problems = self.problems.borrow_mut();
        // A misplaced `up` is one slip, though each face of the card sees another value.
        let is_same = |earlier: &Diagnostic| earlier.kind == problem.kind && earlier.origin() == problem.origin();
        if !(matches!(problem.kind, Kind::WrongType(_)) && problems.iter().any(is_same)) {
            problems.push(problem);
        }
    }
}
