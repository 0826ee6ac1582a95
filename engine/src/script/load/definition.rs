//! What the files have handed over, before any of it is read.

use super::uses::uses_up;
use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::model::worded;
use crate::script::lua::{Read, Vm};
use mlua::Value;
use std::collections::BTreeMap;

worded! {
    /// In the order that they are read: cards need their types and keywords first.
    pub enum Sort {
        Figure = "figure", Game = "game", Pile = "pile", Keyword = "keyword", CardType = "card_type", Rarity = "rarity",
        Status = "status", Relic = "relic", Tile = "tile", Counter = "counter", Delayed = "delayed",
        Potion = "potion", Hero = "hero", Monster = "monster", Card = "card", Campaign = "campaign",
        Event = "event", Room = "room", Rule = "rule", Agent = "agent", Sound = "sound", Theme = "theme",
    }
}

#[derive(Clone)]
pub struct Definition {
    pub sort: Sort,
    pub id: String,
    /// The kind in whose definition a card stands.
    pub scope: Option<String>,
    pub fields: BTreeMap<String, Value>,
    /// The fields that came through `__index`, among which a class's methods are no slips.
    pub inherited: Vec<String>,
    /// An `__index` function may hold more, which cannot be listed.
    pub has_hidden_fields: bool,
    pub origin: Origin,
    /// Where each field that a patch gave was written, and in which layer.
    pub patched: BTreeMap<String, (Origin, usize)>,
    pub layer: usize,
    /// The upgrades of the card that this replaces or patches, which decks may still name.
    pub earlier_upgrades: u16,
}

impl Sort {
    /// It bears on how the game looks or sounds, and on no rule.
    pub fn is_for_show(self) -> bool {
        matches!(self, Sort::Figure | Sort::Sound | Sort::Theme)
    }
}

impl Definition {
    /// The layer in which a field was written, where the files that it names are looked for.
    pub fn layer_of(&self, field: &str) -> usize {
        self.patched.get(field).map_or(self.layer, |(_, layer)| *layer)
    }

    /// How often a card can be upgraded.
    pub fn max_upgrades(&self) -> u16 {
        match self.fields.get("upgrades") {
            Some(Value::String(_)) => u16::MAX,
            Some(count) => count.amount("").unwrap_or(1).clamp(0, u16::MAX.into()) as u16,
            None => self.earlier_upgrades.max(self.fields.values().any(|value| uses_up(value, &mut 500)).into()),
        }
    }
}

/// An entry of `actions`, `targets` or their like.
pub struct Entry {
    pub value: Value,
    pub origin: Origin,
    pub layer: usize,
    /// The `final` entry that this one has replaced, which the layers before this one still get.
    pub earlier: Option<Box<Entry>>,
}

impl Entry {
    pub fn value_for(&self, layer: usize) -> &Value {
        match &self.earlier {
            Some(earlier) if layer < self.layer => earlier.value_for(layer),
            _ => &self.value,
        }
    }
}

#[derive(Default)]
pub struct Collected {
    pub definitions: Vec<Definition>,
    pub patches: Vec<Definition>,
    /// By names such as `actions.attack`.
    pub library: BTreeMap<String, Entry>,
    pub problems: Vec<Diagnostic>,
    /// What `name_of` has named, for the glossary of the card being read.
    pub mentions: Vec<(crate::model::Mention, String)>,
    /// Every file has run.
    pub closed: bool,
}

pub fn ensure_open(vm: &Vm) -> Checked<()> {
    if vm.kept::<Collected>().borrow().closed {
        return Err(Diagnostic::error("things can be defined only while the files load, not in play"));
    }
    vm.budget.charge(100)
}
