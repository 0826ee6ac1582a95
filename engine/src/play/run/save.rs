//! Writes a run down by name, and makes it again for any content.

use super::save_format::*;
use super::save_v1::FirstFormat;
use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::model::*;
use crate::play::reload::{card_stand_in, missing_warnings, stand_in};
use crate::play::scenario::Scenario;
use crate::rng::Rng;
use crate::run::{Run, Visit};
use crate::source::Document;
use std::sync::Arc;

/// A run as it was saved. Its room has yet to be played by the scripts of now.
pub struct Restored {
    pub run: Run,
    /// They tell of what the content lacks.
    pub warnings: Vec<Diagnostic>,
}

fn saved_hero(catalog: &Catalog, hero: &Adventurer) -> SavedHero {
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
        behind,
        ending,
    } = state.clone();
    SavedState {
        campaign: campaign.map(|id| catalog.campaigns.about(id).id.clone()),
        party: party.iter().map(|hero| saved_hero(catalog, hero)).collect(),
        generator: in_hexadecimal(rng),
        map_generator: in_hexadecimal(map_rng),
        map: map.to_vec(),
        difficulty,
        act,
        floor,
        numbers,
        fought,
        seen,
        path,
        behind,
        ending,
    }
}

/// What the content lacks gets a stand-in, and is listed in `missing`.
struct Restorer<'a> {
    catalog: &'a mut Catalog,
    campaign: CampaignId,
    missing: Vec<String>,
}

impl Restorer<'_> {
    fn counters(&mut self, numbers: &Numbers) -> Option<Vec<(CounterId, i32)>> {
        let mut counters = Vec::new();
        for (name, &value) in numbers {
            let id = stand_in(&mut self.catalog.counters, name, &mut self.missing)?;
            set_count(self.catalog, &mut counters, id, value);
        }
        Some(counters)
    }

    fn card(&mut self, saved: &SavedCard) -> Option<DeckCard> {
        let card = card_stand_in(self.catalog, None, &saved.id, &mut self.missing)?;
        Some(DeckCard { card, upgrades: split_upgrades(&saved.id).ok()?.1, counters: self.counters(&saved.counters)? })
    }

    fn hero(&mut self, saved: &SavedHero) -> Option<Adventurer> {
        let deck = saved.deck.iter().map(|card| self.card(card)).collect::<Option<_>>()?;
        let counters = self.counters(&saved.counters)?;
        let Restorer { catalog, missing, .. } = self;
        Some(Adventurer {
            kind: stand_in(&mut catalog.kinds, &saved.kind, missing)?,
            relics: saved.relics.iter().map(|id| stand_in(&mut catalog.relics, id, missing)).collect::<Option<_>>()?,
            potions: saved
                .potions
                .iter()
                .map(|id| stand_in(&mut catalog.potions, id, missing))
                .collect::<Option<_>>()?,
            hp: saved.hp,
            max_hp: saved.max_hp,
            extra_slots: saved.extra_slots,
            deck,
            counters,
        })
    }

    /// A counter that has been renamed is found by its alias.
    fn numbers(&self, saved: &Numbers) -> Numbers {
        let catalog = &*self.catalog;
        let current = |(name, &value): (&String, &i32)| {
            let id = catalog.run_counter(name).map_or(name, |counter| &catalog.counters.about(counter).id);
            (id.clone(), catalog.bounded_for_run(id, value))
        };
        saved.iter().map(current).collect()
    }

    fn state(&mut self, saved: &SavedState) -> Option<RunState> {
        let generator = |digits: &str| u64::from_str_radix(digits, 16).ok().map(Rng);
        Some(RunState {
            campaign: Some(self.campaign),
            difficulty: saved.difficulty,
            act: saved.act,
            floor: saved.floor,
            party: saved.party.iter().map(|hero| self.hero(hero)).collect::<Option<_>>()?,
            numbers: self.numbers(&saved.numbers),
            fought: saved.fought.clone(),
            seen: saved.seen.clone(),
            rng: generator(&saved.generator)?,
            map: Arc::new(saved.map.clone()),
            map_rng: generator(&saved.map_generator)?,
            path: saved.path.clone(),
            behind: saved.behind.clone(),
            ending: saved.ending.clone(),
        })
    }

    fn run(&mut self, save: &RunSave) -> Option<Run> {
        let visit = match save.visit.clone() {
            Some(SavedVisit { episode, door, journal, question, answered }) => {
                Some(Visit { door: self.state(&door)?, episode, journal, question, answered })
            }
            None => None,
        };
        Some(Run { seed: save.seed, state: self.state(&save.state)?, visit })
    }
}

impl RunSave {
    pub fn of(catalog: &Catalog, run: &Run, fight: Option<Scenario>) -> RunSave {
        let visit = run.visit.clone().map(|Visit { episode, door, journal, question, answered }| SavedVisit {
            door: saved_state(catalog, &door),
            episode,
            journal,
            question,
            answered,
        });
        let game = catalog.game.about.id.clone();
        RunSave { version: FORMAT_VERSION, game, seed: run.seed, state: saved_state(catalog, &run.state), visit, fight }
    }

    /// `name` is the file's.
    pub fn parse(name: &str, text: &str) -> Checked<RunSave> {
        let document = Document::parse(name, text)?;
        let save: RunSave = match document.value["version"].as_u64() {
            Some(version) if version > FORMAT_VERSION => {
                let why =
                    format!("this file has format version {version}, but this moonhand reads up to {FORMAT_VERSION}");
                let problem = Diagnostic::error(why).with_help("open it with a newer moonhand");
                return Err(document.place("version", problem));
            }
            Some(1) => document.read::<FirstFormat>("")?.into(),
            _ => document.read("")?,
        };
        let damaged = Diagnostic::error("this saved run is damaged: its parts do not fit together");
        if save.fits_together() { Ok(save) } else { Err(damaged.at(&Origin::new(name, 1))) }
    }

    pub fn floor(&self) -> usize {
        self.state.floor
    }

    pub fn holds(&self, card: &str) -> bool {
        let states = std::iter::once(&self.state).chain(self.visit.as_ref().map(|visit| &visit.door));
        let mut cards = states.flat_map(|state| &state.party).flat_map(|hero| &hero.deck);
        cards.any(|held| split_upgrades(&held.id).is_ok_and(|(id, _)| id == card))
    }

    /// A campaign's id follows its name, so a run whose campaign is gone goes on in the default one.
    fn campaign(&self, catalog: &Catalog) -> Checked<(CampaignId, Option<Diagnostic>)> {
        let saved = self.state.campaign.as_ref();
        if let Some(found) = saved.map_or(catalog.game.unnamed_campaign, |id| catalog.campaigns.find(id)) {
            return Ok((found, None));
        }
        let none = || Diagnostic::error(format!("the run cannot go on: the game \"{}\" has no campaign", self.game));
        let default = catalog.game.campaign.ok_or_else(none)?;
        let name = &catalog.campaigns.about(default).name;
        let warning = |id| Diagnostic::warning(format!("campaign \"{id}\" is missing, so the run goes on in {name}"));
        Ok((default, saved.map(warning)))
    }

    /// Warnings are placed at `origin`.
    pub fn restore(&self, catalog: &mut Catalog, origin: &Origin) -> Checked<Restored> {
        let unfit = || Diagnostic::error("this saved run does not fit the game").at(origin);
        if self.game != catalog.game.about.id {
            return Err(unfit());
        }
        let (campaign, moved) = self.campaign(catalog).map_err(|problem| problem.at(origin))?;
        let mut restorer = Restorer { catalog, campaign, missing: Vec::new() };
        let run = restorer.run(self).ok_or_else(unfit)?;
        let mut warnings = missing_warnings(restorer.missing, origin);
        warnings.extend(moved.map(|warning| warning.at(origin)));
        Ok(Restored { run, warnings })
    }
}
