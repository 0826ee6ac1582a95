//! Asking the player, and giving what was picked.

use super::journal::{Entry, Question};
use super::journey::{Journey, RunEvent};
use crate::battle::{Flow, Interrupt, fault};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use std::collections::BTreeSet;

/// A question whose answer is a card of a deck.
#[derive(Default)]
pub struct DeckPick {
    /// All but its options.
    pub page: Offer,
    /// The hero and the place of each card that may be picked.
    pub cards: Vec<(usize, usize)>,
    /// What the card is wanted for, so that the player and the agent can be shown the result.
    pub to_upgrade: bool,
    pub to_remove: bool,
}

/// Gives each option an id that no other has: its own, or else that of what it gives or of its label.
fn name_options(catalog: &Catalog, state: &RunState, options: &mut [OfferOption]) {
    let mut taken: BTreeSet<String> = BTreeSet::new();
    for (place, option) in options.iter_mut().enumerate() {
        let held = option.place.map(|place| &state.party[option.hero.unwrap_or(0)].deck[place]);
        let usual = [
            Some(option.id.clone()),
            held.map(|card| catalog.card_label(None, card.card, card.upgrades)),
            option.card.clone().or(option.relic.clone()).or(option.potion.clone()),
            option.label.as_deref().map(snake_case),
        ];
        let usual = usual.into_iter().flatten().find(|id| !id.is_empty()).unwrap_or(format!("option_{}", place + 1));
        let mut ids = std::iter::once(usual.clone()).chain((2..).map(|number| format!("{usual}_{number}")));
        option.id = ids.find(|id| !taken.contains(id)).unwrap_or_default();
        taken.insert(option.id.clone());
    }
}

impl Journey<'_> {
    /// Lets hooks amend an offer, asks it, and gives what the player picks. Returns that option.
    pub fn choose(&self, mut offer: Offer) -> Flow<Option<OfferOption>> {
        self.may_change()?;
        for hearer in self.hearers(None) {
            if let Some(function) = hearer.hooks.function(RunHook::Offer).filter(|_| self.is_still_held(&hearer)) {
                let event = hearer.told(&RunEvent::default());
                self.as_hearer(&hearer, || self.scripts.amend(self, function, &event, &mut offer))?;
            }
        }
        if offer.options.is_empty() {
            return Ok(None);
        }
        loop {
            let Some(option) = self.ask(offer.clone())? else { return Ok(None) };
            if self.take(&option)? {
                return Ok(Some(option));
            }
        }
    }

    /// Returns the hero and the place of the card, or nothing if there is none or the player goes back.
    pub fn pick_card(&self, pick: DeckPick) -> Flow<Option<(usize, usize)>> {
        self.may_change()?;
        let mut offer = pick.page;
        for &(hero, place) in &pick.cards {
            let deck = &self.hero(hero).deck;
            let is_twin =
                |&(owner, other): &(usize, usize)| owner == hero && other < place && deck[other] == deck[place];
            if !pick.cards.iter().any(is_twin) {
                let (upgrade, remove) = (pick.to_upgrade, pick.to_remove);
                offer.options.push(OfferOption {
                    hero: Some(hero),
                    place: Some(place),
                    upgrade,
                    remove,
                    ..OfferOption::default()
                });
            }
        }
        if offer.options.is_empty() {
            return Ok(None);
        }
        Ok(self.ask(offer)?.and_then(|option| option.hero.zip(option.place)))
    }

    /// Takes the answer from the journal, or else leaves the question open and stops.
    fn ask(&self, mut offer: Offer) -> Flow<Option<OfferOption>> {
        self.dress(&mut offer);
        let decks = || self.state().party.iter().map(|hero| hero.deck.clone()).collect::<Vec<_>>();
        let decks_asked_of = offer.is_deck_picker().then(decks);
        name_options(&self.catalog, &self.state(), &mut offer.options);
        loop {
            // An option stands for a place in a deck, which must still hold that card.
            if decks_asked_of.as_ref().is_some_and(|asked_of| !holds_the_same_cards(asked_of, &decks())) {
                return fault(Diagnostic::error("a deck cannot lose a card while one is being picked from it"));
            }
            let shown = self.priced(&offer)?;
            self.book.borrow_mut().note_question(|| Question::Offer(shown.clone()));
            let entry = self.book.borrow().next_entry();
            let picked = match entry {
                None => return self.wait_for(Question::Offer(shown)),
                Some(Entry::Chose(None)) if shown.can_skip() => Some(None),
                Some(Entry::Chose(Some(id))) => {
                    shown.options.into_iter().find(|option| option.id == id && option.refusal.is_none()).map(Some)
                }
                Some(Entry::Aside(aside)) => {
                    self.use_entry();
                    self.deeper(|| self.step_aside(&aside))?;
                    continue;
                }
                Some(Entry::Kept(aftermath)) => {
                    self.take_aftermath(&aftermath)?;
                    self.book.borrow_mut().credits.push(aftermath);
                    continue;
                }
                Some(Entry::Chose(None) | Entry::Fought(_)) => None,
            };
            let Some(picked) = picked else {
                self.book.borrow_mut().drop_the_rest();
                continue;
            };
            self.use_entry();
            self.book.borrow_mut().answered.push((offer.title, picked.as_ref().map(|option| option.id.clone())));
            return Ok(picked);
        }
    }

    /// An offer with no title or look of its own takes those of its event or room.
    fn dress(&self, offer: &mut Offer) {
        if offer.title.is_empty() {
            offer.title = self.scene_name();
        }
        let book = self.book.borrow();
        let of_room =
            || self.catalog.rooms.find(book.room.as_ref()?.kind.as_ref()?).map(|room| self.catalog.rooms.about(room));
        if let Some(about) = book.event.map(|event| self.catalog.events.about(event)).or_else(of_room) {
            offer.icon = offer.icon.or(about.look.icon);
            offer.color = offer.color.or(about.look.color);
            offer.art = offer.art.take().or(about.look.art.clone());
        }
    }

    /// Each answer starts a fresh budget, so only a loop that never asks runs out.
    pub(super) fn use_entry(&self) {
        self.book.borrow_mut().use_entry();
        self.scripts.budget().refill();
    }

    pub(super) fn wait_for<T>(&self, question: Question) -> Flow<T> {
        self.book.borrow_mut().question = Some(question);
        Err(Box::new(Interrupt::Pause))
    }

    /// Returns false if the player backed out, and then nothing has changed.
    fn take(&self, option: &OfferOption) -> Flow<bool> {
        let hero = option.hero.unwrap_or(0);
        let mut held = option.place.map(|place| (hero, place));
        if held.is_none() && (option.upgrade || option.remove) {
            let title = if option.remove { "Remove a card" } else { "Upgrade a card" };
            held = self.pick_card(DeckPick {
                page: Offer { title: title.into(), skippable: true, ..Offer::default() },
                cards: self.cards_for(option),
                to_upgrade: !option.remove,
                to_remove: option.remove,
            })?;
            if held.is_none() {
                return Ok(false);
            }
        }
        let before = option.effect.map(|_| self.state().clone());
        match held {
            Some((hero, place)) if option.remove => self.remove_card(hero, place)?,
            Some((hero, place)) => _ = self.upgrade_card(hero, place)?,
            None => {}
        }
        for (counter, &amount) in &option.cost {
            self.add_to_number(counter, -amount)?;
        }
        self.give(option)?;
        let Some((effect, before)) = option.effect.zip(before) else { return Ok(true) };
        // A fight that has been fought cannot be backed out of.
        let goes_ahead =
            self.deeper(|| self.scripts.effect(self, effect))? || self.state().fought.len() > before.fought.len();
        if !goes_ahead {
            let mut book = self.book.borrow_mut();
            book.state = before;
            book.news.clear();
        }
        Ok(goes_ahead)
    }

    fn give(&self, option: &OfferOption) -> Flow {
        let (catalog, hero) = (&self.catalog, option.hero.unwrap_or(0));
        let party_size = self.state().party.len();
        for patient in (0..party_size).filter(|&patient| option.hero.is_none_or(|hero| hero == patient)) {
            self.heal(patient, option.heal.unwrap_or(0))?;
        }
        if let Some(label) = &option.card {
            let (card, upgrades) = catalog.parse_card(None, label)?;
            self.add_card(hero, DeckCard::new(card, upgrades))?;
        }
        if let Some(id) = &option.relic {
            self.add_relic(hero, catalog.relics.get(id)?, None)?;
        }
        if let Some(id) = &option.potion {
            self.add_potion(hero, catalog.potions.get(id)?)?;
        }
        Ok(())
    }
}

/// Whether each deck still has its cards in their places, whatever has been added to it.
fn holds_the_same_cards(before: &[Vec<DeckCard>], now: &[Vec<DeckCard>]) -> bool {
    let is_kept = |before: &Vec<DeckCard>, now: &Vec<DeckCard>| {
        before.len() <= now.len() && before.iter().zip(now).all(|(was, is)| was.card == is.card)
    };
    before.iter().zip(now).all(|(before, now)| is_kept(before, now))
}
