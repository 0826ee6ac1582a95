//! Whether the parts of a saved run fit together, so that nothing in a damaged file is ever played.

use super::saved::*;
use crate::model::*;
use crate::run::{Episode, MOST_ANSWERS, Question, Queued};

impl SavedHero {
    fn is_sound(&self) -> bool {
        (1..=MAX_AMOUNT).contains(&self.max_hp)
            && (0..=self.max_hp).contains(&self.hp)
            && self.deck.len() <= MAX_PILE
            && self.relics.len() <= MAX_PILE
            && self.potions.len() <= MAX_POTION_SLOTS as usize
    }
}

impl SavedState {
    fn is_sound(&self, map: &[Vec<RoomPlan>]) -> bool {
        let is_floor = |(floor, rooms): (usize, &Vec<RoomPlan>)| {
            let ahead = map.get(floor + 1).map_or(0, Vec::len);
            let leads_on =
                |room: &RoomPlan| room.exits.iter().all(|&exit| exit < ahead) && room.exits.is_empty() == (ahead == 0);
            !rooms.is_empty() && rooms.iter().all(leads_on)
        };
        let is_on_the_map = |(floor, &place): (usize, &usize)| map.get(floor).is_some_and(|rooms| place < rooms.len());
        [&self.generator, &self.map_generator].iter().all(|digits| u64::from_str_radix(digits, 16).is_ok())
            && map.iter().enumerate().all(is_floor)
            && self.path.iter().enumerate().all(is_on_the_map)
            && (self.path.len()..=MAX_AMOUNT as usize).contains(&self.floor)
            && self.act <= MAX_AMOUNT as usize
            && (1..=MAX_PARTY).contains(&self.party.len())
            && self.party.iter().all(SavedHero::is_sound)
    }

    /// Only an offer that is asked next may name places in a deck, since any other may find them changed.
    fn can_ask(&self, offer: &Offer, is_next: bool) -> bool {
        let fits = |option: &OfferOption| {
            let hero = self.party.get(option.hero.unwrap_or(0));
            hero.is_some_and(|hero| option.place.is_none_or(|place| is_next && place < hero.deck.len()))
                && option.place.is_some() == offer.is_deck_picker()
                && option.heal.is_none_or(|heal| heal <= MAX_AMOUNT)
                && option.cost.values().all(|cost| (0..=MAX_AMOUNT).contains(cost))
        };
        (1..=MAX_PILE).contains(&offer.options.len()) && offer.options.iter().all(fits)
    }
}

impl SavedVisit {
    fn is_sound(&self, run: &SavedRun) -> bool {
        let now = &run.state;
        let queued = if let Episode::Remainder(queued) = &self.episode { &queued[..] } else { &[] };
        let is_askable = |(place, next): (usize, &Queued)| match next {
            Queued::Offer(offer) => self.door.can_ask(offer, place == 0),
            Queued::Fight(_) => true,
        };
        self.door.is_sound(run.map_of(&self.door))
            && self.door.party.len() == now.party.len()
            && self.journal.len() <= MOST_ANSWERS
            && queued.iter().enumerate().all(is_askable)
            && if let Question::Offer(offer) = &self.question { now.can_ask(offer, true) } else { true }
    }
}

impl SavedRun {
    pub fn fits_together(&self) -> bool {
        let state = &self.state;
        let map = self.map_of(state);
        let can_go_on = match &self.visit {
            Some(visit) => visit.is_sound(self) && state.ending.is_none(),
            None => state.path.len() < map.len() || state.ending.is_some(),
        };
        state.is_sound(map) && can_go_on
    }
}
