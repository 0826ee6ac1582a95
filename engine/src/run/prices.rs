//! What each option of an offer costs now, and why it cannot be taken.

use super::journey::{Journey, RunEvent};
use crate::battle::Flow;
use crate::model::*;

impl Journey<'_> {
    /// The offer as the player sees it at this moment.
    pub(super) fn priced(&self, offer: &Offer) -> Flow<Offer> {
        let mut priced = offer.clone();
        for (option, asked) in priced.options.iter_mut().zip(&offer.options) {
            for (counter, amount) in &mut option.cost {
                let sale = Some((offer.tag.clone(), asked.clone()));
                *amount =
                    self.price(RunEvent { counter: Some(counter.clone()), sale, ..RunEvent::default() }, *amount)?;
            }
            option.usual_cost = asked.cost.clone();
            option.refusal = option.refusal.take().or_else(|| self.refusal(option));
        }
        Ok(priced)
    }

    /// As for any modifier: every `add`, every `multiply`, each function, and one rounding down at the end.
    fn price(&self, event: RunEvent, usual: i32) -> Flow<i32> {
        let hearers = self.hearers(None);
        let mut added = f64::from(usual);
        let mut factor = 1.0;
        for hearer in &hearers {
            if let Some(Modifier::Linear { add, multiply }) = hearer.hooks.price {
                added += add;
                factor *= multiply;
            }
        }
        let mut price = added * factor;
        for hearer in &hearers {
            if let Some(Modifier::Script(function)) = hearer.hooks.price {
                let event = RunEvent { amount: Some(round_down(price)), ..hearer.told(&event) };
                let ask = || self.looking(|| self.scripts.price(self, function, &event));
                price = self.as_hearer(hearer, ask)?.unwrap_or(price);
            }
        }
        Ok(round_down(price))
    }

    fn refusal(&self, option: &OfferOption) -> Option<String> {
        let catalog = &self.catalog;
        let hero = option.hero.unwrap_or(0);
        let is_gone = option.card.as_ref().is_some_and(|card| catalog.parse_card(None, card).is_err())
            || option.relic.as_ref().is_some_and(|id| catalog.relics.get(id).is_err())
            || option.potion.as_ref().is_some_and(|id| catalog.potions.get(id).is_err());
        let lacks_a_card = || option.place.is_none() && self.cards_for(option).is_empty();
        let why = if is_gone {
            "Its definition is missing."
        } else if let Some((counter, &needed)) =
            option.cost.iter().find(|&(counter, &needed)| needed > self.number(counter).max(0))
        {
            let name = catalog.run_counter(counter).map_or(counter, |id| &catalog.counters.about(id).name);
            return Some(format!("Not enough {name}: that costs {needed}, and you have {}.", self.number(counter)));
        } else if option.potion.is_some() && !self.has_free_slot(hero) {
            "Every potion slot is full."
        } else if option.card.is_some() && self.hero(hero).deck.len() >= MAX_PILE {
            "The deck is full."
        } else if (option.upgrade || option.remove) && lacks_a_card() {
            "No card is left for that."
        } else {
            return None;
        };
        Some(why.into())
    }

    /// The hero and the place of each card that an option could upgrade or remove.
    pub(super) fn cards_for(&self, option: &OfferOption) -> Vec<(usize, usize)> {
        let state = self.state();
        let mut cards = Vec::new();
        for (number, hero) in
            state.party.iter().enumerate().filter(|(number, _)| option.hero.is_none_or(|hero| hero == *number))
        {
            let fits = |card: &DeckCard| option.remove || self.catalog.is_upgradable(card.card, card.upgrades);
            cards.extend((0..hero.deck.len()).filter(|&place| fits(&hero.deck[place])).map(|place| (number, place)));
        }
        cards
    }
}
