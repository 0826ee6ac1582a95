//! Every change to the party and to the run's counters. Each acts at once, and tells the hooks.

use super::journey::{Journey, RunEvent};
use crate::battle::{Flow, Rule, fault};
use crate::diagnostic::Diagnostic;
use crate::model::*;

const MOST_NUMBERS: usize = 10_000;

fn of_amount(amount: i32) -> RunEvent {
    RunEvent { amount: Some(amount), ..RunEvent::default() }
}

impl RunEvent {
    /// The amount as hooks have left it, which is nothing if they cancelled it.
    fn amount_left(&self) -> i32 {
        self.amount.filter(|_| !self.cancelled).unwrap_or(0)
    }
}

impl Journey<'_> {
    fn report_of(&self, hero: usize, what: String) {
        let name = &self.catalog.kinds.about(self.hero(hero).kind).name;
        self.report(format!("{name} {what}"));
    }

    pub fn heal(&self, hero: usize, amount: i32) -> Flow {
        if amount <= 0 {
            return self.may_change();
        }
        let amount = self.propose(RunHook::BeforeHeal, Some(hero), of_amount(amount))?.amount_left();
        let missing = self.hero(hero).max_hp - self.hero(hero).hp;
        let amount = amount.min(missing);
        if amount <= 0 {
            return Ok(());
        }
        self.hero_mut(hero)?.hp += amount;
        self.report_of(hero, format!("heals {amount} HP"));
        self.announce(RunHook::Heal, Some(hero), of_amount(amount))
    }

    /// With every hero at 0 HP, the run is lost.
    pub fn lose_hp(&self, hero: usize, amount: i32) -> Flow {
        if amount <= 0 || self.hero(hero).hp == 0 {
            return self.may_change();
        }
        let amount = self.propose(RunHook::BeforeHpLoss, Some(hero), of_amount(amount))?.amount_left();
        let amount = amount.min(self.hero(hero).hp);
        if amount <= 0 {
            return Ok(());
        }
        self.hero_mut(hero)?.hp -= amount;
        self.report_of(hero, format!("loses {amount} HP"));
        if self.hero(hero).hp == 0 {
            let death = self.propose(RunHook::BeforeDeath, Some(hero), of_amount(0))?;
            if death.cancelled {
                let mut saved = self.hero_mut(hero)?;
                saved.hp = death.amount.unwrap_or(0).clamp(1, saved.max_hp).max(saved.hp);
            }
        }
        self.judge()?;
        self.announce(RunHook::HpLoss, Some(hero), of_amount(amount))
    }

    pub(super) fn judge(&self) -> Flow {
        let has_fallen = self.state().party.iter().all(|hero| hero.hp == 0);
        if has_fallen { self.end(false, None) } else { Ok(()) }
    }

    /// A gain also heals that much, as in a fight. A loss cuts HP only down to the new maximum.
    pub fn gain_max_hp(&self, hero: usize, amount: i32) -> Flow {
        let change = {
            let mut hero = self.hero_mut(hero)?;
            let change = (hero.max_hp + amount).clamp(1, MAX_AMOUNT) - hero.max_hp;
            hero.max_hp += change;
            hero.hp = hero.hp.min(hero.max_hp);
            change
        };
        if change != 0 {
            self.report_of(hero, format!("{} {} max HP", gains(change), change.abs()));
        }
        self.heal(hero, change)
    }

    /// Returns the card as it joined the deck, unless a hook refused it.
    pub fn add_card(&self, hero: usize, mut card: DeckCard) -> Flow<Option<(usize, DeckCard)>> {
        let catalog = &self.catalog;
        let label = catalog.card_label(None, card.card, card.upgrades);
        let event = self.propose(
            RunHook::BeforeNewCard,
            Some(hero),
            RunEvent { card: Some(label.clone()), ..RunEvent::default() },
        )?;
        if event.cancelled {
            return Ok(None);
        }
        if let Some(changed) = event.card.as_ref().filter(|changed| **changed != label) {
            (card.card, card.upgrades) = catalog.parse_card(None, changed)?;
        }
        let place = self.hero(hero).deck.len();
        if place >= MAX_PILE {
            return fault(Diagnostic::error(format!("a deck holds at most {MAX_PILE} cards")));
        }
        self.hero_mut(hero)?.deck.push(card.clone());
        self.report_of(hero, format!("gains the card {}", catalog.card_name(card.card, card.upgrades)));
        let event = RunEvent { card: event.card, ..RunEvent::default() };
        let joined = Some((place, card.clone()));
        self.tell_one(&self.hearer(Rule::Card(card.card), hero, joined.clone()), RunHook::Pickup, &mut event.clone())?;
        self.announce(RunHook::NewCard, Some(hero), event)?;
        Ok(joined)
    }

    pub fn remove_card(&self, hero: usize, place: usize) -> Flow {
        let card = self.hero_mut(hero)?.deck.remove(place);
        self.report_of(hero, format!("loses the card {}", self.catalog.card_name(card.card, card.upgrades)));
        let mut event =
            RunEvent { card: Some(self.catalog.card_label(None, card.card, card.upgrades)), ..RunEvent::default() };
        self.tell_one(&self.hearer(Rule::Card(card.card), hero, Some((place, card))), RunHook::Drop, &mut event)
    }

    /// Returns false if the card has no further upgrade.
    pub fn upgrade_card(&self, hero: usize, place: usize) -> Flow<bool> {
        let DeckCard { card, upgrades, .. } = self.hero_mut(hero)?.deck[place];
        if upgrades >= self.catalog.cards[card].max_upgrades {
            return Ok(false);
        }
        self.hero_mut(hero)?.deck[place].upgrades += 1;
        self.report_of(hero, format!("upgrades {}", self.catalog.card_name(card, upgrades)));
        Ok(true)
    }

    /// Without a place, it comes after the others.
    pub fn add_relic(&self, hero: usize, relic: RelicId, place: Option<usize>) -> Flow {
        if self.hero(hero).relics.len() >= MAX_PILE {
            return fault(Diagnostic::error(format!("a hero holds at most {MAX_PILE} relics")));
        }
        self.hero_mut(hero)?.hold_relic(&self.catalog, relic, place.unwrap_or(usize::MAX));
        self.report_of(hero, format!("gains {}", self.catalog.relics.about(relic).name));
        self.tell_itself(Rule::Relic(relic), hero, RunHook::Pickup)
    }

    pub(super) fn tell_itself(&self, rule: Rule, hero: usize, hook: RunHook) -> Flow {
        self.tell_one(&self.hearer(rule, hero, None), hook, &mut RunEvent::default())
    }

    /// Returns the place that it had, if the hero held it.
    pub fn remove_relic(&self, hero: usize, relic: RelicId) -> Flow<Option<usize>> {
        let Some(place) = self.hero_mut(hero)?.relics.iter().position(|&held| held == relic) else { return Ok(None) };
        self.hero_mut(hero)?.relics.remove(place);
        self.report_of(hero, format!("loses {}", self.catalog.relics.about(relic).name));
        self.tell_itself(Rule::Relic(relic), hero, RunHook::Drop)?;
        let mut hero = self.hero_mut(hero)?;
        if let Some((counter, _)) = self.catalog.relics[relic].counter.filter(|_| !hero.relics.contains(&relic)) {
            hero.counters.retain(|(held, _)| *held != counter);
        }
        Ok(Some(place))
    }

    pub(super) fn has_free_slot(&self, hero: usize) -> bool {
        let hero = self.hero(hero);
        hero.potions.len() < hero.potion_slots(&self.catalog)
    }

    /// Returns false if every slot is full.
    pub fn add_potion(&self, hero: usize, potion: PotionId) -> Flow<bool> {
        self.may_change()?;
        let name = &self.catalog.potions.about(potion).name;
        if !self.has_free_slot(hero) {
            self.report_of(hero, format!("has no room for {name}"));
            return Ok(false);
        }
        self.hero_mut(hero)?.potions.push(potion);
        self.report_of(hero, format!("gains {name}"));
        self.tell_itself(Rule::Potion(potion), hero, RunHook::Pickup).map(|()| true)
    }

    /// Returns false if the hero has none.
    pub fn remove_potion(&self, hero: usize, potion: PotionId) -> Flow<bool> {
        let Some(slot) = self.hero_mut(hero)?.potions.iter().position(|&held| held == potion) else { return Ok(false) };
        self.hero_mut(hero)?.potions.remove(slot);
        self.report_of(hero, format!("loses {}", self.catalog.potions.about(potion).name));
        self.tell_itself(Rule::Potion(potion), hero, RunHook::Drop).map(|()| true)
    }

    /// Potions that no longer fit are lost, the newest first.
    pub fn add_potion_slots(&self, hero: usize, count: i32) -> Flow {
        let before = self.hero(hero).potion_slots(&self.catalog) as i32;
        let slots = (before + count).clamp(0, MAX_POTION_SLOTS);
        self.hero_mut(hero)?.extra_slots = (slots - self.catalog.game.potion_slots as i32) as i8;
        if slots != before {
            self.report_of(hero, format!("now has {slots} potion slot{}", if slots == 1 { "" } else { "s" }));
        }
        let spare = self.hero(hero).potions.get(slots as usize..).unwrap_or_default().to_vec();
        for potion in spare {
            self.remove_potion(hero, potion)?;
        }
        Ok(())
    }

    /// A name that no counter of the run has is a plain number, which no hook hears of.
    pub fn add_to_number(&self, name: &str, amount: i32) -> Flow {
        let Some(counter) = self.catalog.run_counter(name) else {
            return self.store_number(name, amount).map(drop);
        };
        let about = self.catalog.counters.about(counter);
        let event = |amount| RunEvent { counter: Some(about.id.clone()), ..of_amount(amount) };
        let amount =
            if amount == 0 { 0 } else { self.propose(RunHook::BeforeCounter, None, event(amount))?.amount_left() };
        let change = self.store_number(&about.id, amount)?;
        if change == 0 {
            return Ok(());
        }
        if self.catalog.counters[counter].shown {
            self.report(format!("{change:+} {}", about.name));
        }
        self.announce(RunHook::Counter, None, event(change))
    }

    /// No hook hears of it, so the number is the one that was asked for.
    pub fn set_number(&self, name: &str, value: i32) -> Flow {
        let id = self.catalog.run_counter(name).map_or(name, |counter| &self.catalog.counters.about(counter).id);
        self.store_number(id, clamp_amount(value) - self.number(id)).map(drop)
    }

    /// The value under a name, which may be an alias of a counter.
    pub fn number(&self, name: &str) -> i32 {
        let id = self.catalog.run_counter(name).map_or(name, |counter| &self.catalog.counters.about(counter).id);
        self.state().number(id)
    }

    /// Returns the change that the bounds allowed.
    fn store_number(&self, name: &str, amount: i32) -> Flow<i32> {
        let mut state = self.state_mut()?;
        let before = state.number(name);
        let value = self.catalog.bounded_for_run(name, before + amount);
        state.numbers.insert(name.to_string(), value);
        if state.numbers.len() > MOST_NUMBERS {
            return fault(Diagnostic::error(format!("a run keeps at most {MOST_NUMBERS} numbers")));
        }
        Ok(value - before)
    }
}

fn gains(amount: i32) -> &'static str {
    if amount < 0 { "loses" } else { "gains" }
}
