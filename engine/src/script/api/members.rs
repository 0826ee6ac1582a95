//! Every field and method that a script can reach.

use super::binder::Binder;
use super::{board, card, changes, context, counters, event, run, unit};
use crate::script::lua::{Member, NAMES, Vm};
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub fn members() -> &'static [Member<Vm>] {
    static MEMBERS: LazyLock<Vec<Member<Vm>>> = LazyLock::new(|| {
        let mut members = Vec::new();
        context::register(&mut Binder::new(&mut members));
        changes::register(&mut Binder::new(&mut members));
        counters::register(&mut Binder::new(&mut members));
        board::register(&mut Binder::new(&mut members));
        event::register(&mut Binder::new(&mut members));
        run::register(&mut Binder::new(&mut members));
        unit::register(&mut Binder::new(&mut members));
        card::register(&mut Binder::new(&mut members));
        members
    });
    &MEMBERS
}

/// The fields and methods of each sort of handle, by its class in the editor stubs.
pub fn binding_names() -> BTreeMap<&'static str, Vec<&'static str>> {
    let mut names: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for member in members() {
        names.entry(NAMES[member.named.sort].class).or_default().push(member.named.name);
    }
    names
}
