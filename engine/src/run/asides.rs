//! What can be done between fights without answering anything: potions, and the designer's console.

use super::aftermath::Aftermath;
use super::journal::Aside;
use super::journey::{Journey, RunEvent, RunRules};
use crate::battle::{Flow, Rule};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;

enum Gift {
    Card(DeckCard),
    Relic(RelicId),
    Potion(PotionId),
}

impl Gift {
    fn find(catalog: &Catalog, id: &str) -> Checked<Gift> {
        let card = catalog.parse_card(None, id).map(|(card, upgrades)| Gift::Card(DeckCard::new(card, upgrades)));
        let other = catalog.relics.get(id).map(Gift::Relic).or_else(|_| catalog.potions.get(id).map(Gift::Potion));
        let known =
            || [catalog.cards.abouts(), catalog.relics.abouts(), catalog.potions.abouts()].into_iter().flatten();
        card.or(other).map_err(|_| Diagnostic::unknown("card, relic or potion", id, known().map(|about| &about.id)))
    }
}

impl Aside {
    /// Why it cannot be done.
    pub fn refusal(&self, catalog: &Catalog, state: &RunState) -> Option<String> {
        match self {
            Aside::UsePotion { hero, potion } | Aside::DropPotion { hero, potion } => {
                self.refusal_of_potion(catalog, state, *hero, potion)
            }
            Aside::SetHp { hero, .. } | Aside::Give { hero, .. } if *hero >= state.party.len() => {
                Some(format!("The party has no H{}.", hero + 1))
            }
            Aside::SetHp { hp, .. } if !(0..=MAX_AMOUNT).contains(hp) => {
                Some(format!("HP goes from 0 to {MAX_AMOUNT}."))
            }
            Aside::Give { id, .. } => Gift::find(catalog, id).err().map(|problem| problem.summary()),
            _ => None,
        }
    }

    fn refusal_of_potion(&self, catalog: &Catalog, state: &RunState, hero: usize, id: &str) -> Option<String> {
        let held =
            state.party.get(hero).zip(catalog.potions.find(id)).filter(|(hero, potion)| hero.potions.contains(potion));
        let Some((holder, potion)) = held else { return Some(format!("H{} has no {id}.", hero + 1)) };
        let why = match (self, catalog.potions[potion].between_fights) {
            (Aside::DropPotion { .. }, _) | (_, BetweenFights::Script(_)) => return None,
            (_, BetweenFights::No) => "That potion can be used only in a fight.",
            (_, BetweenFights::AsInAFight) if holder.hp == 0 => "A fallen hero cannot use that.",
            (_, BetweenFights::AsInAFight) => return None,
        };
        Some(why.into())
    }
}

impl Journey<'_> {
    /// One that an edit has made impossible is passed over.
    pub(super) fn step_aside(&self, aside: &Aside) -> Flow {
        if aside.refusal(&self.catalog, &self.state()).is_some() {
            return Ok(());
        }
        let potion = |id: &str| self.catalog.potions.find(id).expect("a potion that is held has an id");
        match aside {
            Aside::UsePotion { hero, potion: id } => self.use_potion(*hero, potion(id)),
            Aside::DropPotion { hero, potion: id } => self.remove_potion(*hero, potion(id)).map(drop),
            Aside::SetCounter { counter, value } => self.set_number(counter, *value),
            Aside::SetHp { hero, hp } => {
                let max_hp = self.hero(*hero).max_hp.max(*hp);
                self.hero_mut(*hero)?.max_hp = max_hp;
                self.hero_mut(*hero)?.hp = *hp;
                self.judge()
            }
            Aside::Give { hero, id } => match Gift::find(&self.catalog, id)? {
                Gift::Card(card) => self.add_card(*hero, card).map(drop),
                Gift::Relic(relic) => self.add_relic(*hero, relic, None),
                Gift::Potion(potion) => self.add_potion(*hero, potion).map(drop),
            },
            Aside::Lua(line) => {
                if let Some(value) = self.scripts.line(self, line)? {
                    self.report(value);
                }
                Ok(())
            }
        }
    }

    fn use_potion(&self, hero: usize, potion: PotionId) -> Flow {
        let catalog = &self.catalog;
        let slot = self.hero(hero).potions.iter().position(|&held| held == potion).unwrap_or_default();
        self.report(format!(
            "{} uses {}",
            catalog.kinds.about(self.hero(hero).kind).name,
            catalog.potions.about(potion).name
        ));
        if let BetweenFights::Script(function) = catalog.potions[potion].between_fights {
            self.hero_mut(hero)?.potions.remove(slot);
            let hearer = self.hearer(Rule::Potion(potion), hero, None);
            return self
                .as_hearer(&hearer, || self.scripts.hear(self, function, &mut hearer.told(&RunEvent::default())));
        }
        self.use_in_empty_fight(UnitId::hero(hero as u8), slot as u8)
    }

    /// The potion works as ever, among the party alone, and what would outlast a fight stays.
    fn use_in_empty_fight(&self, hero: UnitId, slot: u8) -> Flow {
        let rules = RunRules { catalog: &self.catalog, scripts: self.scripts };
        let mut rng = crate::rng::Rng::stream(self.state().rng.0, 6);
        self.state_mut()?.rng.below(2);
        let nobody = Encounter { line_ups: vec![Vec::new()], ..Encounter::default() };
        let mut battle = rules.set_up(&self.state(), &nobody, rng.0);
        let mut resolver = rules.for_fights().on(&mut battle);
        resolver.chooser = Some(&mut rng);
        resolver.execute(Command::Potion { hero, slot, target: Target::Unit(hero) })?;
        drop(resolver);
        let deck_places: Vec<_> = self.state().party.iter().flat_map(|hero| (0..hero.deck.len()).map(Some)).collect();
        let aftermath = Aftermath::of(&self.catalog, &self.state(), &battle, &deck_places);
        aftermath.apply(&self.catalog, &mut *self.state_mut()?);
        self.judge()
    }
}
