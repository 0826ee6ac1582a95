//! Makes the copies of a scenario's cards, each with the number that it had when it was saved.

use super::*;
use crate::model::*;

/// The cards that a scenario lists, as they have been added so far.
#[derive(Default)]
pub(super) struct Listed {
    /// Each copy of the piles, with its place in a run's deck.
    copies: Vec<(CopyId, Option<usize>)>,
    played: Vec<(UnitId, CardId, u16)>,
}

impl Listed {
    pub fn add_cards(
        &mut self,
        game: &Game,
        battle: &mut Battle,
        id: UnitId,
        entry: &UnitEntry,
    ) -> Result<(), FieldError> {
        let catalog = &*game.catalog;
        let lookup = Lookup(catalog);
        let kind = battle[id].kind;
        if entry.deck.is_some() {
            let help = "in a fight, list the cards in `hand`, `draw` and `discard`";
            return Err(FieldError::new("deck", Diagnostic::error("`deck` needs `run` to be true").with_help(help)));
        }
        if let Deck::Cards(deck) = &catalog.kinds[kind].deck
            && !battle[id].commanded
            && needs_its_deck(entry)
        {
            game.rules().deal(battle, id, deck);
        }
        let count = entry.piles().iter().map(|(_, cards)| cards.len()).sum::<usize>();
        let held = battle[id].all_cards().len() + count - entry.gone.len();
        if held > MAX_PILE || entry.played.len() > MAX_PILE || battle.copies.len() + count > MAX_COPIES {
            return Err(FieldError::new("", crate::battle::too_many_cards()));
        }
        for (pile, cards) in entry.piles() {
            for (place, CardEntry(card)) in cards.iter().enumerate() {
                let printed = lookup.deck_card(Some(kind), card, &format!("{}/{place}", pile.word()))?;
                let copy = battle.add_card(catalog, id, &printed, pile);
                battle[copy].known = card.known;
                battle[copy].free = card.free;
                battle[copy].cost_change = clamp_amount(card.cost_change);
                self.copies.push((copy, card.deck_place));
            }
        }
        if entry.draw.as_ref().is_some_and(|cards| !cards.is_empty()) {
            battle[id].pile_mut(Pile::Draw).reverse();
        }
        for (place, card) in entry.played.iter().enumerate() {
            let (card, upgrades) = lookup.card(Some(kind), card, &format!("played/{place}"))?;
            self.played.push((id, card, upgrades));
        }
        Ok(())
    }

    /// Gives the copies their saved order. In a file whose piles were edited by hand, they keep the file's order.
    pub fn finish(self, catalog: &Catalog, fight: &mut Fight, scenario: &Scenario) -> Result<(), FieldError> {
        let battle = &mut fight.battle;
        let mut numbers = vec![u16::MAX; battle.copies.len()];
        let mut deck_places = vec![None; battle.copies.len()];
        let is_numbered = scenario.copies.len() == self.copies.len();
        for (place, &(copy, deck_place)) in self.copies.iter().enumerate() {
            numbers[usize::from(copy.0)] = if is_numbered { scenario.copies[place] } else { u16::MAX };
            deck_places[usize::from(copy.0)] = deck_place;
        }
        let mut order: Vec<CopyId> = (0..numbers.len() as u16).map(CopyId).collect();
        order.sort_by_key(|copy| numbers[usize::from(copy.0)]);
        battle.renumber_copies(&order);
        fight.deck_places = order.iter().map(|copy| deck_places[usize::from(copy.0)]).collect();

        numbers.sort_unstable();
        let find = |number| numbers.binary_search(number).ok().map(|place| CopyId(place as u16));
        match scenario.played_copies.iter().map(find).collect::<Option<Vec<_>>>() {
            Some(played) if played.len() == self.played.len() => battle.played = played,
            _ => self.add_played_by_name(catalog, battle, scenario.is_save())?,
        }
        Ok(())
    }

    /// In a save, the card lies where it went. A hand-written file need not list it there.
    fn add_played_by_name(&self, catalog: &Catalog, battle: &mut Battle, is_save: bool) -> Result<(), FieldError> {
        if battle.copies.len() + self.played.len() > MAX_COPIES + MAX_PILE {
            return Err(FieldError::new("", crate::battle::too_many_cards()));
        }
        for &(unit, card, upgrades) in &self.played {
            let spent =
                [Pile::Discard, Pile::Exhaust].into_iter().flat_map(|pile| battle[unit].pile(pile).iter().rev());
            let is_it = |copy: &CopyId| {
                (battle[*copy].card, battle[*copy].upgrades) == (card, upgrades) && !battle.played.contains(copy)
            };
            let found = spent.copied().filter(|_| is_save).find(is_it);
            let copy =
                found.unwrap_or_else(|| battle.add_card(catalog, unit, &DeckCard::new(card, upgrades), Pile::Gone));
            battle.played.push(copy);
        }
        Ok(())
    }
}

/// Its piles are not given, or it was saved while it followed a move table and so has none.
fn needs_its_deck(entry: &UnitEntry) -> bool {
    let holds_none = [&entry.draw, &entry.discard].iter().all(|pile| pile.as_ref().is_none_or(Vec::is_empty));
    (entry.draw.is_none() && entry.discard.is_none()) || (entry.place.is_some() && holds_none)
}
