//! Writes a run down by name, and makes it again for any content.

use super::saved::*;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::rng::Rng;
use crate::run::{Run, Visit};
use std::sync::Arc;

pub(super) fn saved_hero(catalog: &Catalog, hero: &Adventurer) -> SavedHero {
    let Adventurer { kind, hp, max_hp, deck, relics, potions, counters, extra_slots } = hero;
    let numbers = |counters: &[(CounterId, i32)]| {
        counters.iter().map(|&(id, value)| (catalog.counters.about(id).id.clone(), value)).collect()
    };
    let card = |held: &DeckCard| SavedCard {
        id: catalog.card_label(None, held.card, held.upgrades),
        counters: numbers(&held.counters),
    };
    SavedHero {
        kind: catalog.kinds.about(*kind).id.clone(),
        hp: *hp,
        max_hp: *max_hp,
        deck: deck.iter().map(card).collect(),
        relics: relics.iter().map(|&id| catalog.relics.about(id).id.clone()).collect(),
        potions: potions.iter().map(|&id| catalog.potions.about(id).id.clone()).collect(),
        counters: numbers(counters),
        extra_slots: *extra_slots,
    }
}

fn saved_state(catalog: &Catalog, state: &RunState) -> SavedState {
    let RunState {
        campaign,
        difficulty,
        act,
        floor,
        party,
        numbers,
        fought,
        seen,
        rng,
        map,
        map_rng,
        path,
        roams,
        behind,
        ending,
    } = state.clone();
    SavedState {
        campaign: campaign.map(|id| catalog.campaigns.about(id).id.clone()),
        party: party.iter().map(|hero| saved_hero(catalog, hero)).collect(),
        generator: in_hexadecimal(rng),
        map_generator: in_hexadecimal(map_rng),
        map: Some(map.to_vec()),
        difficulty,
        act,
        floor,
        numbers,
        fought,
        seen,
        path,
        roams,
        behind,
        ending,
    }
}

/// A stand-in will do.
fn known<I: Id, T: Default>(registry: &Registry<I, T>, name: &str) -> Checked<I> {
    registry.find(name).map_or_else(|| registry.get(name), Ok)
}

fn restored_counters(catalog: &Catalog, numbers: &Numbers) -> Checked<Vec<(CounterId, i32)>> {
    let mut counters = Vec::new();
    for (name, &value) in numbers {
        set_count(catalog, &mut counters, known(&catalog.counters, name)?, value);
    }
    Ok(counters)
}

fn restored_card(catalog: &Catalog, saved: &SavedCard) -> Checked<DeckCard> {
    let (id, upgrades) = split_upgrades(&saved.id)?;
    let card = known(&catalog.cards, id)?;
    let upgrades = upgrades.min(catalog.cards[card].max_upgrades);
    Ok(DeckCard { card, upgrades, counters: restored_counters(catalog, &saved.counters)? })
}

fn restored_hero(catalog: &Catalog, saved: &SavedHero) -> Checked<Adventurer> {
    Ok(Adventurer {
        kind: known(&catalog.kinds, &saved.kind)?,
        hp: saved.hp,
        max_hp: saved.max_hp,
        deck: saved.deck.iter().map(|card| restored_card(catalog, card)).collect::<Checked<_>>()?,
        relics: saved.relics.iter().map(|id| known(&catalog.relics, id)).collect::<Checked<_>>()?,
        potions: saved.potions.iter().map(|id| known(&catalog.potions, id)).collect::<Checked<_>>()?,
        counters: restored_counters(catalog, &saved.counters)?,
        extra_slots: saved.extra_slots,
    })
}

/// A counter that has been renamed is found by its alias.
fn restored_numbers(catalog: &Catalog, saved: &Numbers) -> Numbers {
    let current = |(name, &value): (&String, &i32)| {
        let id = catalog.run_counter(name).map_or(name, |counter| &catalog.counters.about(counter).id);
        (id.clone(), catalog.bounded_for_run(id, value))
    };
    saved.iter().map(current).collect()
}

pub fn damaged() -> Diagnostic {
    Diagnostic::error("this saved run is damaged: its parts do not fit together")
}

impl SavedRun {
    pub fn of(catalog: &Catalog, run: &Run) -> SavedRun {
        let state = saved_state(catalog, &run.state);
        let visit = run.visit.clone().map(|Visit { episode, door, journal, question, answered, event }| {
            let mut door = saved_state(catalog, &door);
            door.map.take_if(|map| state.map.as_ref() == Some(map));
            SavedVisit { door, episode, journal, question, answered, event }
        });
        SavedRun { seed: run.seed, state, visit }
    }

    fn own_campaign(&self, catalog: &Catalog) -> Option<CampaignId> {
        self.state.campaign.as_ref().map_or(catalog.game.unnamed_campaign, |id| catalog.campaigns.find(id))
    }

    /// A campaign's id follows its name, so a run whose campaign is gone goes on in the default one, with this warning.
    pub fn change_of_campaign(&self, catalog: &Catalog) -> Option<Diagnostic> {
        let id = self.state.campaign.as_ref().filter(|_| self.own_campaign(catalog).is_none())?;
        let name = &catalog.campaigns.about(catalog.game.campaign?).name;
        Some(Diagnostic::warning(format!("campaign \"{id}\" is missing, so the run goes on in {name}")))
    }

    fn restored_state(&self, catalog: &Catalog, saved: &SavedState) -> Checked<RunState> {
        let game = &catalog.game.about.id;
        let no_campaign = || Diagnostic::error(format!("the run cannot go on: the game \"{game}\" has no campaign"));
        let generator = |digits: &str| u64::from_str_radix(digits, 16).map(Rng).map_err(|_| damaged());
        Ok(RunState {
            campaign: Some(self.own_campaign(catalog).or(catalog.game.campaign).ok_or_else(no_campaign)?),
            difficulty: saved.difficulty,
            act: saved.act,
            floor: saved.floor,
            party: saved.party.iter().map(|hero| restored_hero(catalog, hero)).collect::<Checked<_>>()?,
            numbers: restored_numbers(catalog, &saved.numbers),
            fought: saved.fought.clone(),
            seen: saved.seen.clone(),
            rng: generator(&saved.generator)?,
            map: Arc::new(self.map_of(saved).to_vec()),
            map_rng: generator(&saved.map_generator)?,
            path: saved.path.clone(),
            roams: saved.roams,
            behind: saved.behind.clone(),
            ending: saved.ending.clone(),
        })
    }

    /// The run as it was saved. Its room has yet to be played by the scripts of now.
    pub fn restore(&self, catalog: &Catalog) -> Checked<Run> {
        if !self.fits_together() {
            return Err(damaged());
        }
        let visit = match self.visit.clone() {
            Some(SavedVisit { episode, door, journal, question, answered, event }) => {
                Some(Visit { door: self.restored_state(catalog, &door)?, episode, journal, question, answered, event })
            }
            None => None,
        };
        Ok(Run { seed: self.seed, state: self.restored_state(catalog, &self.state)?, visit })
    }
}
