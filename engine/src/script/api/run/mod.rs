//! `run`: what the scripts of a campaign, an event or a relic see and do between fights.

mod binding;
mod calls;
mod course;
mod decks;
mod event;
mod maps;
mod offers;
mod party;
mod records;

use super::binder::{Binder, RunHandle};

pub(super) fn register(api: &mut Binder<RunHandle>) {
    course::register(api);
    party::register(api);
    decks::register(api);
}
