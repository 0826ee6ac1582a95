//! Who hears what happens between fights.
//!
//! Hooks run by `order`. Ties go to the run's rules, then to each hero in turn: its kind, relics, potions and cards.

use super::journey::{Journey, RunEvent};
use crate::battle::{Flow, Rule};
use crate::model::*;

/// One definition with rules between fights, and who holds it.
pub(super) struct Hearer<'a> {
    pub rule: Rule,
    pub hooks: &'a RunHooks,
    pub hero: usize,
    pub this: Option<(usize, DeckCard)>,
}

impl Hearer<'_> {
    /// The event as this hearer is told it.
    pub fn told(&self, event: &RunEvent) -> RunEvent {
        RunEvent { hero: self.hero, this: self.this.clone(), ..event.clone() }
    }
}

impl Journey<'_> {
    /// The rules of one hero, or of them all, with those of the run itself.
    pub(super) fn hearers(&self, only: Option<usize>) -> Vec<Hearer<'_>> {
        let catalog = &*self.catalog;
        let state = self.state();
        let mut hearers = Vec::new();
        let mut add = |rule, passive: &'_ Passive, hero, this: Option<(usize, &DeckCard)>| {
            if !passive.between.is_empty() {
                hearers.push((rule, hero, this.map(|(place, card)| (place, card.clone()))));
            }
        };
        for id in catalog.rules.ids().filter(|&id| catalog.rules[id].holds_in(state.campaign, state.difficulty)) {
            add(Rule::Extra(id), &catalog.rules[id].passive, only.unwrap_or(0), None);
        }
        for (number, hero) in
            state.party.iter().enumerate().filter(|(number, _)| only.is_none_or(|only| only == *number))
        {
            add(Rule::Kind(hero.kind), &catalog.kinds[hero.kind].passive, number, None);
            for &id in &hero.relics {
                add(Rule::Relic(id), &catalog.relics[id].passive, number, None);
            }
            for &id in &hero.potions {
                add(Rule::Potion(id), &catalog.potions[id].passive, number, None);
            }
            for (place, card) in hero.deck.iter().enumerate() {
                add(
                    Rule::Card(card.card),
                    &catalog.face(card.card, card.upgrades).passive,
                    number,
                    Some((place, card)),
                );
            }
        }
        let mut hearers: Vec<Hearer> =
            hearers.into_iter().map(|(rule, hero, this)| self.hearer(rule, hero, this)).collect();
        hearers.sort_by_key(|hearer| hearer.hooks.order);
        hearers
    }

    pub(super) fn hearer(&self, rule: Rule, hero: usize, this: Option<(usize, DeckCard)>) -> Hearer<'_> {
        let catalog = &*self.catalog;
        let passive = match rule {
            Rule::Extra(id) => &catalog.rules[id].passive,
            Rule::Kind(id) => &catalog.kinds[id].passive,
            Rule::Relic(id) => &catalog.relics[id].passive,
            Rule::Potion(id) => &catalog.potions[id].passive,
            Rule::Card(id) => &catalog.face(id, this.as_ref().map_or(0, |(_, card)| card.upgrades)).passive,
            _ => &catalog.game.passive,
        };
        Hearer { rule, hooks: &passive.between, hero, this }
    }

    /// Whether an earlier hook has left it in the party's hands.
    pub(super) fn is_still_held(&self, hearer: &Hearer) -> bool {
        let hero = self.hero(hearer.hero);
        match hearer.rule {
            Rule::Relic(id) => hero.relics.contains(&id),
            Rule::Potion(id) => hero.potions.contains(&id),
            Rule::Card(id) => hero.deck.iter().any(|card| card.card == id),
            _ => true,
        }
    }

    /// Runs one of a hearer's functions, and names the hearer in any fault.
    pub(super) fn as_hearer<T>(&self, hearer: &Hearer, run: impl FnOnce() -> Flow<T>) -> Flow<T> {
        self.deeper(run).map_err(|interrupt| hearer.rule.blame(&self.catalog, interrupt))
    }

    pub(super) fn tell_one(&self, hearer: &Hearer, hook: RunHook, event: &mut RunEvent) -> Flow {
        let Some(function) = hearer.hooks.function(hook) else { return Ok(()) };
        *event = hearer.told(event);
        self.as_hearer(hearer, || self.scripts.hear(self, function, event))
    }

    /// Tells the hooks of one hero, or of all, that something has happened.
    pub(super) fn announce(&self, hook: RunHook, only: Option<usize>, event: RunEvent) -> Flow {
        self.tell_all(hook, only, RunEvent { open: false, ..event }).map(drop)
    }

    /// Lets hooks change what is about to happen.
    pub(super) fn propose(&self, hook: RunHook, only: Option<usize>, event: RunEvent) -> Flow<RunEvent> {
        self.may_change()?;
        self.tell_all(hook, only, RunEvent { open: true, ..event })
    }

    fn tell_all(&self, hook: RunHook, only: Option<usize>, mut event: RunEvent) -> Flow<RunEvent> {
        for hearer in self.hearers(only) {
            if !event.cancelled && self.is_still_held(&hearer) {
                self.tell_one(&hearer, hook, &mut event)?;
            }
        }
        Ok(event)
    }
}
