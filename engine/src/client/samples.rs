//! Small views for tests.

use crate::model::UnitId;
use crate::play::view::{AimKind, CardView, FightView, UnitView};

pub const HERO: UnitId = UnitId::hero(0);
pub const MONSTER: UnitId = UnitId::monster(0);

pub fn card(name: &str) -> CardView {
    CardView {
        id: name.to_lowercase(),
        name: name.into(),
        copy: None,
        card_type: None,
        rarity: None,
        flavor: String::new(),
        cost: None,
        resource_costs: Vec::new(),
        initiative: None,
        target_text: None,
        text: Vec::new(),
        workings: Vec::new(),
        glossary: Vec::new(),
        counters: Vec::new(),
        upgraded: false,
        missing: false,
        refusal: None,
        aim: AimKind::Nothing,
        look: Default::default(),
        origin: Default::default(),
    }
}

fn unit(id: UnitId) -> UnitView {
    UnitView {
        id,
        name: id.to_string(),
        text: String::new(),
        look: Default::default(),
        commanded: id == HERO,
        alive: true,
        at: None,
        size: 1,
        initiative: 0,
        acted: false,
        has_done_something: false,
        has_deck: true,
        piles: Vec::new(),
        hp: 20,
        max_hp: 20,
        block: 0,
        energy: 0,
        statuses: Vec::new(),
        resources: Vec::new(),
        relics: Vec::new(),
        potions: Vec::new(),
        potion_slots: 0,
        hand: Vec::new(),
        draw: vec![card("Bite")],
        known_on_top: 0,
        discard: Vec::new(),
        exhaust: Vec::new(),
        intent: None,
        origin: Default::default(),
    }
}

pub fn fight() -> FightView {
    FightView { units: vec![unit(HERO), unit(MONSTER)], ..FightView::default() }
}
