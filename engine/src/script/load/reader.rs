//! What is at hand while definitions are read.

use crate::diagnostic::{Diagnostic, Kind};
use crate::model::{Catalog, Figure};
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
}

impl<'a> Reader<'a> {
    pub fn new(vm: &'a Vm, names: &'a Catalog, problems: Vec<Diagnostic>) -> Reader<'a> {
        Reader { vm, names, problems: RefCell::new(problems), figures: BTreeMap::new() }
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
