//! A run: rooms on a map, with heroes who keep what they gain. Its script plans each room.

mod save;
mod views;

pub use save::{RunSave, carry_hero};

use super::fight::{Fight, Progress};
use super::view::Rejection;
use crate::ai::Agent;
use crate::battle::Adventurer;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::rng::Rng;
use crate::script::{Offer, OfferOption, RoomPlan, RoomStep, RunState};

type Got<T> = Result<T, Diagnostic>;

#[derive(Clone, Debug)]
pub struct Run {
    pub state: RunState,
    seed: u64,
    map: Vec<Vec<RoomPlan>>,
    /// The room entered on each floor so far.
    path: Vec<usize>,
    lost: bool,
}

fn campaign(game: &Game) -> Got<&CampaignDef> {
    let none = || {
        Diagnostic::error(format!("the game \"{}\" has no campaign", game.id()))
            .with_help("name a fight with --encounter")
    };
    game.catalog.campaign.as_ref().ok_or_else(none)
}

impl Run {
    pub fn start(game: &Game, party: Vec<Adventurer>, seed: u64) -> Got<Run> {
        let mut state = RunState { party, rng: Rng::stream(seed, 4), ..RunState::default() };
        let map = game.vm.draw_map(&game.catalog, campaign(game)?.map, &mut state)?;
        Ok(Run { state, seed, map, path: Vec::new(), lost: false })
    }

    /// Whether it was won, once it is over.
    pub fn result(&self) -> Option<bool> {
        (self.lost || (self.state.plans.is_empty() && self.path.len() == self.map.len())).then_some(!self.lost)
    }

    pub fn offer(&self) -> Option<&Offer> {
        if let Some(RoomStep::Offer(offer)) = self.state.plans.first() { Some(offer) } else { None }
    }

    fn room(&self) -> Option<&RoomPlan> {
        self.path.last().map(|&place| &self.map[self.path.len() - 1][place])
    }

    pub fn open_rooms(&self) -> Vec<usize> {
        match self.room() {
            _ if self.lost || !self.state.plans.is_empty() => Vec::new(),
            Some(room) => room.exits.clone(),
            None => (0..self.map[0].len()).collect(),
        }
    }

    /// Picks a room, or an option of the offer.
    pub fn pick(&mut self, game: &Game, pick: Option<usize>) -> Result<(), Rejection> {
        let refuse = |why: &str| Err(Rejection::Refused(why.into()));
        let Some(offer) = self.offer().cloned() else {
            let Some(place) = pick.filter(|place| self.open_rooms().contains(place)) else {
                return refuse("No path leads to that room.");
            };
            self.path.push(place);
            self.state.floor = self.path.len();
            return Ok(game.vm.plan_room(
                &game.catalog,
                campaign(game)?.enter,
                &mut self.state,
                &self.map[self.path.len() - 1][place],
            )?);
        };
        let option = match pick.map(|place| offer.options.get(place)) {
            None if self.can_skip(&game.catalog, &offer) => None,
            None => return refuse("This offer cannot be skipped."),
            Some(None) => return refuse("That is not one of the options."),
            Some(option) => option,
        };
        if let Some(why) = option.and_then(|option| self.refusal(&game.catalog, option)) {
            return refuse(&why);
        }
        self.state.plans.remove(0);
        option.into_iter().for_each(|option| self.take(&game.catalog, option));
        Ok(())
    }

    /// The room or the option that an agent would pick.
    pub fn agents_pick(&self, game: &Game, agent: &mut Agent) -> Got<Option<usize>> {
        match self.offer() {
            Some(offer) => agent.option(game, &self.state, self.map.len(), offer, &self.allowed(&game.catalog, offer)),
            None => Ok(agent.room(game, &self.state, &self.map[self.path.len()..], &self.open_rooms())),
        }
    }

    /// How many floors a run of this game has.
    pub fn length(&self) -> usize {
        self.map.len()
    }

    fn can_skip(&self, catalog: &Catalog, offer: &Offer) -> bool {
        offer.skippable || offer.options.iter().all(|option| self.refusal(catalog, option).is_some())
    }

    /// Which options of an offer can be taken.
    pub fn allowed(&self, catalog: &Catalog, offer: &Offer) -> Vec<bool> {
        offer.options.iter().map(|option| self.refusal(catalog, option).is_none()).collect()
    }

    fn refusal(&self, catalog: &Catalog, option: &OfferOption) -> Option<String> {
        let hero = &self.state.party[option.hero.unwrap_or(0)];
        let is_gone = option.card.as_ref().is_some_and(|card| catalog.parse_card(None, card).is_err())
            || option.relic.as_ref().is_some_and(|id| catalog.relics.get(id).is_err())
            || option.potion.as_ref().is_some_and(|id| catalog.potions.get(id).is_err());
        let why = if is_gone {
            "Its definition is missing."
        } else if option.potion.is_some() && hero.potions.len() >= catalog.game.potion_slots {
            "Every potion slot is full."
        } else if option.card.is_some() && hero.deck.len() >= MAX_PILE {
            "The deck is full."
        } else if (option.upgrade || option.remove) && self.deck_options(catalog, option).is_empty() {
            "No card is left for that."
        } else {
            return None;
        };
        Some(why.into())
    }

    /// The option again, once for each distinct card that it could apply to.
    fn deck_options(&self, catalog: &Catalog, option: &OfferOption) -> Vec<OfferOption> {
        let mut options = Vec::new();
        for (place, hero) in
            self.state.party.iter().enumerate().filter(|(place, _)| option.hero.is_none_or(|own| own == *place))
        {
            let fits = |(index, card): &(usize, &DeckCard)| {
                !hero.deck[..*index].contains(card)
                    && (option.remove || catalog.is_upgradable(card.card, card.upgrades))
            };
            let plain = OfferOption {
                hero: Some(place),
                upgrade: option.upgrade,
                remove: option.remove,
                ..OfferOption::default()
            };
            options.extend(
                hero.deck
                    .iter()
                    .enumerate()
                    .filter(fits)
                    .map(|(index, _)| OfferOption { place: Some(index), ..plain.clone() }),
            );
        }
        options
    }

    fn take(&mut self, catalog: &Catalog, option: &OfferOption) {
        for (_, hero) in
            self.state.party.iter_mut().enumerate().filter(|(place, _)| option.hero.is_none_or(|own| own == *place))
        {
            hero.hp = (hero.hp + option.heal.unwrap_or(0).max(0)).min(hero.max_hp);
        }
        let hero = &mut self.state.party[option.hero.unwrap_or(0)];
        hero.deck.extend(
            option
                .card
                .iter()
                .flat_map(|card| catalog.parse_card(None, card))
                .map(|(card, upgrades)| DeckCard::new(card, upgrades)),
        );
        hero.relics.extend(option.relic.iter().flat_map(|id| catalog.relics.get(id)));
        hero.potions.extend(option.potion.iter().flat_map(|id| catalog.potions.get(id)));
        match option.place {
            Some(place) if option.remove => drop(hero.deck.remove(place)),
            Some(place) => hero.deck[place].upgrades = hero.deck[place].upgrades.saturating_add(1),
            None if option.upgrade || option.remove => {
                let title = if option.remove { "Remove a card" } else { "Upgrade a card" };
                let offer =
                    Offer { title: title.into(), options: self.deck_options(catalog, option), ..Offer::default() };
                self.state.plans.insert(0, RoomStep::Offer(offer));
            }
            None => {}
        }
    }

    /// Begins the fight that is planned next, if one is. Returns it with its name.
    pub fn begin_fight(&self, game: &Game) -> Got<Option<(Fight, Progress, String)>> {
        let Some(RoomStep::Fight(id)) = self.state.plans.first().filter(|_| !self.lost) else { return Ok(None) };
        let encounter = game.catalog.encounter(id)?;
        let seed = Rng::stream(self.seed, 100 + self.state.fought.len() as u64).0;
        let (fight, progress) = Fight::begin(game, encounter, &self.state.party, seed)?;
        Ok(Some((fight, progress, encounter.name.clone())))
    }

    /// Carries a finished fight over into the run.
    pub fn end_fight(&mut self, game: &Game, fight: &Fight) -> Got<()> {
        let (catalog, battle) = (&game.catalog, &fight.battle);
        let lasting = |holder| {
            let kept = battle.counters_of(holder).iter().filter(|counter| {
                catalog.counters[counter.id].resets == Resets::Never || catalog.counters.about(counter.id).missing
            });
            kept.map(|counter| (counter.id, counter.value)).collect()
        };
        for (hero, id) in self.state.party.iter_mut().zip(battle.ids(Side::Heroes)) {
            let unit = &battle[id];
            (hero.hp, hero.max_hp, hero.potions, hero.counters) =
                (unit.hp, unit.max_hp, unit.potions.clone(), lasting(Holder::Unit(id)));
        }
        for (copy, place) in
            fight.deck_places.iter().enumerate().filter_map(|(copy, place)| Some((CopyId(copy as u16), (*place)?)))
        {
            if let Some(card) = self
                .state
                .party
                .get_mut(usize::from(battle[copy].owner.index))
                .and_then(|hero| hero.deck.get_mut(place))
            {
                card.counters = lasting(Holder::Card(copy));
            }
        }
        let mut later = std::mem::take(&mut self.state.plans).into_iter();
        if let Some(RoomStep::Fight(id)) = later.next() {
            self.state.fought.push(id);
        }
        self.lost = battle.outcome != Outcome::Victory;
        if let (Some(rewards), Some(room), false) =
            (campaign(game)?.after_fight, self.room().cloned(), self.lost || battle.fled)
        {
            game.vm.plan_room(catalog, rewards, &mut self.state, &room)?;
        }
        self.state.plans.extend(later);
        Ok(())
    }
}
