//! A run as a file. Everything is named by id, so it outlives changes to the content.

use super::Run;
use crate::battle::Adventurer;
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;
use crate::play::reload::{card_stand_in, stand_in};
use crate::play::scenario::Scenario;
use crate::rng::Rng;
use crate::script::{OfferOption, RoomPlan, RoomStep, RunState};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FORMAT_VERSION: u64 = 1;

type Numbers = BTreeMap<String, i32>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCard {
    id: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    counters: Numbers,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHero {
    kind: String,
    hp: i32,
    max_hp: i32,
    deck: Vec<SavedCard>,
    relics: Vec<String>,
    potions: Vec<String>,
    counters: Numbers,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunSave {
    version: u64,
    pub game: String,
    pub seed: u64,
    /// In hexadecimal, since many readers of JSON round a large number.
    generator: String,
    map: Vec<Vec<RoomPlan>>,
    /// The room entered on each floor so far.
    pub path: Vec<usize>,
    party: Vec<SavedHero>,
    fought: Vec<String>,
    numbers: Numbers,
    plans: Vec<RoomStep>,
    pub fight: Option<Scenario>,
}

impl SavedHero {
    fn of(catalog: &Catalog, hero: &Adventurer) -> SavedHero {
        let numbers = |counters: &[(CounterId, i32)]| {
            counters.iter().map(|&(id, value)| (catalog.counters.about(id).id.clone(), value)).collect()
        };
        let card = |own: &DeckCard| SavedCard {
            id: catalog.card_label(None, own.card, own.upgrades),
            counters: numbers(&own.counters),
        };
        SavedHero {
            kind: catalog.kinds.about(hero.kind).id.clone(),
            hp: hero.hp,
            max_hp: hero.max_hp,
            deck: hero.deck.iter().map(card).collect(),
            relics: hero.relics.iter().map(|&id| catalog.relics.about(id).id.clone()).collect(),
            potions: hero.potions.iter().map(|&id| catalog.potions.about(id).id.clone()).collect(),
            counters: numbers(&hero.counters),
        }
    }

    /// What the content lacks gets a stand-in, and is listed in `missing`.
    fn adventurer(&self, catalog: &mut Catalog, missing: &mut Vec<String>) -> Option<Adventurer> {
        let counters = |catalog: &mut Catalog, missing: &mut Vec<String>, numbers: &Numbers| -> Option<Vec<_>> {
            numbers
                .iter()
                .map(|(id, &value)| Some((stand_in(&mut catalog.counters, id, missing)?, clamp_amount(value))))
                .collect()
        };
        let card = |own: &SavedCard| {
            let (card, upgrades) = (card_stand_in(catalog, None, &own.id, missing)?, split_upgrades(&own.id).ok()?.1);
            Some(DeckCard { card, upgrades, counters: counters(catalog, missing, &own.counters)? })
        };
        Some(Adventurer {
            deck: self.deck.iter().map(card).collect::<Option<_>>()?,
            kind: stand_in(&mut catalog.kinds, &self.kind, missing)?,
            relics: self.relics.iter().map(|id| stand_in(&mut catalog.relics, id, missing)).collect::<Option<_>>()?,
            potions: self
                .potions
                .iter()
                .map(|id| stand_in(&mut catalog.potions, id, missing))
                .collect::<Option<_>>()?,
            counters: counters(catalog, missing, &self.counters)?,
            hp: self.hp,
            max_hp: self.max_hp,
        })
    }
}

/// Carries a hero over to other content, by name.
pub fn carry_hero(old: &Catalog, new: &mut Catalog, hero: &Adventurer) -> Option<Adventurer> {
    SavedHero::of(old, hero).adventurer(new, &mut Vec::new())
}

impl RunSave {
    pub fn of(catalog: &Catalog, run: &Run, fight: Option<Scenario>) -> RunSave {
        let RunState { party, fought, numbers, rng, plans, .. } = run.state.clone();
        RunSave {
            version: FORMAT_VERSION,
            game: catalog.game.about.id.clone(),
            seed: run.seed,
            generator: format!("{:016x}", rng.0),
            map: run.map.clone(),
            path: run.path.clone(),
            party: party.iter().map(|hero| SavedHero::of(catalog, hero)).collect(),
            fought,
            numbers,
            plans,
            fight,
        }
    }

    /// `name` is the file's.
    pub fn parse(name: &str, text: &str) -> Result<RunSave, Diagnostic> {
        let document = crate::source::Document::parse(name, text)?;
        if let Some(version) = document.value["version"].as_u64().filter(|&version| version > FORMAT_VERSION) {
            let why = format!("this file has format version {version}, but this moonhand reads up to {FORMAT_VERSION}");
            return Err(document.place("version", Diagnostic::error(why).with_help("open it with a newer moonhand")));
        }
        let save: RunSave = document.read("")?;
        let damaged =
            Diagnostic::error("this saved run is damaged: its parts do not fit together").at(&Origin::new(name, 1));
        if save.fits_together() { Ok(save) } else { Err(damaged) }
    }

    fn rng(&self) -> Option<u64> {
        u64::from_str_radix(&self.generator, 16).ok()
    }

    fn fits_together(&self) -> bool {
        let is_floor = |(floor, rooms): (usize, &Vec<RoomPlan>)| {
            let ahead = self.map.get(floor + 1).map_or(0, Vec::len);
            let leads_on =
                |room: &RoomPlan| room.exits.iter().all(|&exit| exit < ahead) && room.exits.is_empty() == (ahead == 0);
            !rooms.is_empty() && rooms.iter().all(leads_on)
        };
        let is_hero = |hero: &SavedHero| {
            (1..=MAX_AMOUNT).contains(&hero.max_hp)
                && (0..=hero.max_hp).contains(&hero.hp)
                && hero.deck.len() <= MAX_PILE
                && hero.potions.len() <= 100
        };
        let is_option = |own: &OfferOption| {
            let hero = self.party.get(own.hero.unwrap_or(0));
            hero.is_some_and(|hero| own.place.is_none_or(|place| place < hero.deck.len()))
                && own.heal.is_none_or(|heal| heal <= MAX_AMOUNT)
        };
        let is_plan = |plan: &RoomStep| {
            if let RoomStep::Offer(offer) = plan { offer.options.iter().all(is_option) } else { true }
        };
        self.rng().is_some()
            && !self.map.is_empty()
            && self.map.iter().enumerate().all(is_floor)
            && self
                .path
                .iter()
                .enumerate()
                .all(|(floor, &place)| self.map.get(floor).is_some_and(|rooms| place < rooms.len()))
            && (1..=MAX_PARTY).contains(&self.party.len())
            && self.party.iter().all(is_hero)
            && self.plans.iter().all(is_plan)
            && self.fight.is_some() == matches!(self.plans.first(), Some(RoomStep::Fight(_)))
    }

    pub fn holds(&self, card: &str) -> bool {
        let mut labels = self.party.iter().flat_map(|hero| &hero.deck).map(|own| own.id.as_str());
        labels.any(|label| split_upgrades(label).is_ok_and(|(id, _)| id == card))
    }

    /// Also returns what the content lacks.
    pub fn run(&self, catalog: &mut Catalog) -> Option<(Run, Vec<String>)> {
        let mut missing = Vec::new();
        let state = RunState {
            floor: self.path.len(),
            party: self.party.iter().map(|hero| hero.adventurer(catalog, &mut missing)).collect::<Option<_>>()?,
            fought: self.fought.clone(),
            numbers: self.numbers.clone(),
            rng: Rng(self.rng()?),
            plans: self.plans.clone(),
        };
        Some((Run { state, seed: self.seed, map: self.map.clone(), path: self.path.clone(), lost: false }, missing))
    }
}
