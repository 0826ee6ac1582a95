//! Makes the copies of a scenario's cards, each with the number that it had when it was saved.

use super::contents::Unset;
use super::*;
use crate::model::*;

/// The cards that a scenario lists, as they have been added so far.
#[derive(Default)]
pub(super) struct Listed {
    /// Each copy of the piles, with its place in a run's deck.
    copies: Vec<(CopyId, Option<usize>)>,
    played: Vec<(UnitId, CardId, u16)>,
    counters: Unset,
    /// The game's own piles that are listed, each with its unit. The others get what they start with.
    piles: Vec<(UnitId, PileId)>,
    /// Of the unit in hand.
    pub path: String,
    pub is_opening: bool,
}

impl Listed {
    pub fn of(catalog: &Catalog, scenario: &Scenario) -> Result<Listed, FieldError> {
        let mut listed = Listed { is_opening: scenario.opening, ..Listed::default() };
        listed.counters.add(catalog, Holder::Battle, &scenario.counters, "counters")?;
        for (place, cell) in scenario.cell_counters.iter().enumerate() {
            let path = format!("cell_counters/{place}/counters");
            listed.counters.add(catalog, Holder::Cell(cell.at.into()), &cell.counters, &path)?;
        }
        Ok(listed)
    }

    /// `path` is under the unit in hand.
    pub fn add_counters(
        &mut self,
        catalog: &Catalog,
        holder: Holder,
        counters: &Counters,
        path: &str,
    ) -> Result<(), FieldError> {
        for name in counters.keys() {
            Lookup::id(&catalog.counters, name, &format!("{path}/{name}"))?;
        }
        self.counters.add(catalog, holder, counters, format!("{}/{path}", self.path).trim_start_matches('/'))
    }

    fn add_card(
        &mut self,
        catalog: &Catalog,
        battle: &mut Battle,
        (owner, pile): (UnitId, Pile),
        CardEntry(card): &CardEntry,
        path: &str,
    ) -> Result<CopyId, FieldError> {
        let owner = match &card.owner {
            Some(label) if self.path.is_empty() => find_unit(battle, label, path)?,
            Some(_) => return Err(FieldError::error(path, "`owner` is for a card in the scenario's own `piles`")),
            None => owner,
        };
        let (id, upgrades) = Lookup(catalog).card(Some(battle[owner].kind), &card.id, path)?;
        let copy = battle.add_card(catalog, owner, &DeckCard::new(id, upgrades), pile);
        self.add_counters(catalog, Holder::Card(copy), &card.counters, &format!("{path}/counters"))?;
        battle[copy].known = card.known;
        battle[copy].free = card.free;
        battle[copy].cost_change = clamp_amount(card.cost_change);
        self.copies.push((copy, card.deck_place));
        Ok(copy)
    }

    fn add_piles(
        &mut self,
        catalog: &Catalog,
        battle: &mut Battle,
        unit: UnitId,
        piles: &CustomPiles,
    ) -> Result<(), FieldError> {
        for (name, cards) in piles {
            let id = Lookup::id(&catalog.piles, name, &format!("piles/{name}"))?;
            if cards.len() > MAX_PILE || battle.copies.len() + cards.len() > MAX_COPIES {
                return Err(FieldError::new(format!("piles/{name}"), crate::battle::too_many_cards()));
            }
            let first = battle.stowed.len();
            for (place, card) in cards.iter().enumerate() {
                self.add_card(catalog, battle, (unit, Pile::Custom(id)), card, &format!("piles/{name}/{place}"))?;
            }
            battle.stowed[first..].reverse();
            self.piles.push((if catalog.piles[id].shared { UnitId::hero(0) } else { unit }, id));
        }
        Ok(())
    }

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
        if let Deck::Cards(deck) = &catalog.kinds[kind].at(battle.difficulty()).deck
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
        let is_deck = self.is_opening && battle[id].commanded;
        if is_deck {
            let read = |(place, card): (usize, &CardEntry)| lookup.deck_card(None, &card.0, &format!("draw/{place}"));
            let deck = entry.draw.as_ref().map(|cards| cards.iter().enumerate().map(read).collect()).transpose()?;
            game.rules().deal(battle, id, &deck.unwrap_or_else(|| Adventurer::new(catalog, kind).deck));
        }
        for (pile, cards) in entry.piles().into_iter().filter(|&(pile, _)| !is_deck || pile != Pile::Draw) {
            for (place, card) in cards.iter().enumerate() {
                self.add_card(catalog, battle, (id, pile), card, &format!("{}/{place}", catalog.pile_word(pile)))?;
            }
        }
        if !is_deck && entry.draw.as_ref().is_some_and(|cards| !cards.is_empty()) {
            battle[id].pile_mut(Pile::Draw).reverse();
        }
        self.add_piles(catalog, battle, id, &entry.piles)?;
        for (place, card) in entry.played.iter().enumerate() {
            let (card, upgrades) = lookup.card(Some(kind), card, &format!("played/{place}"))?;
            self.played.push((id, card, upgrades));
        }
        Ok(())
    }

    /// Gives the copies their saved order. In a file whose piles were edited by hand, they keep the file's order.
    pub fn finish(mut self, game: &Game, fight: &mut Fight, scenario: &Scenario) -> Result<(), FieldError> {
        let (catalog, battle) = (&*game.catalog, &mut fight.battle);
        self.path.clear();
        self.add_piles(catalog, battle, UnitId::hero(0), &scenario.piles)?;
        self.stock_other_piles(game, battle)?;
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
        let find = |number| numbers.binary_search(&number).ok().map(|place| CopyId(place as u16));
        let mut new_ids = order.clone();
        for (new, old) in order.iter().enumerate() {
            new_ids[usize::from(old.0)] = CopyId(new as u16);
        }
        let renumbered = |old: CopyId| new_ids[usize::from(old.0)];
        std::mem::take(&mut self.counters).set(catalog, battle, scenario.is_save(), renumbered, find)?;
        match scenario.played_copies.iter().copied().map(find).collect::<Option<Vec<_>>>() {
            Some(played) if played.len() == self.played.len() => battle.played = played,
            _ => self.add_played_by_name(catalog, battle, scenario.is_save())?,
        }
        Ok(())
    }

    fn stock_other_piles(&self, game: &Game, battle: &mut Battle) -> Result<(), FieldError> {
        let piles = &game.catalog.piles;
        for id in piles.ids().filter(|&id| !piles[id].deck.is_empty() || self.is_opening) {
            let holders = battle.all_ids().take(if piles[id].shared { 1 } else { usize::MAX });
            for unit in holders.filter(|&unit| !self.piles.contains(&(unit, id))) {
                game.rules().stock(battle, unit, id);
            }
        }
        if battle.copies.len() > MAX_COPIES {
            Err(FieldError::new("", crate::battle::too_many_cards()))
        } else {
            Ok(())
        }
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
