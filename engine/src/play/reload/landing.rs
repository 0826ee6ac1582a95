//! Brings edits to decks, maps and encounters into a fight that has begun, as far as they fit.

use super::words;
use crate::content::Game;
use crate::model::*;
use std::collections::BTreeMap;

/// What a fight was set up from.
pub struct OpenFight<'a> {
    pub encounter: Option<&'a str>,
    /// The first hero's, where it was given in place of the usual one.
    pub deck: Option<&'a str>,
    pub is_in_run: bool,
}

#[derive(Default)]
pub struct Landing {
    /// The fight would be set up differently now.
    pub starts_differently: bool,
    /// A sentence for each edit that did not land.
    pub waiting: Vec<String>,
    pub needs_restart: bool,
}

/// How many copies of each card, by its label.
type Counts = BTreeMap<String, usize>;

fn counts(catalog: &Catalog, cards: impl IntoIterator<Item = (CardId, u16)>) -> Counts {
    let mut counts = Counts::new();
    for (card, upgrades) in cards {
        *counts.entry(catalog.card_label(None, card, upgrades)).or_default() += 1;
    }
    counts
}

fn tile_names(catalog: &Catalog, board: &Board) -> Vec<(crate::grid::Cell, String)> {
    board.tiles.iter().map(|tile| (tile.cell, catalog.tiles.about(tile.id).id.clone())).collect()
}

impl OpenFight<'_> {
    fn deck_of(&self, catalog: &Catalog, unit: UnitId, kind: &KindDef) -> Option<Counts> {
        let cards = match (self.deck.filter(|_| unit == UnitId::hero(0)), &kind.deck) {
            (Some(given), _) => catalog.parse_deck(given).ok()?,
            (None, Deck::Cards(cards)) => cards.clone(),
            (None, _) => return None,
        };
        Some(counts(catalog, cards.iter().map(|card| (card.card, card.upgrades))))
    }
}

impl Landing {
    /// `battle` is of the new game. One that waits for an answer cannot be changed.
    pub fn of(old: &Game, new: &Game, fight: &OpenFight, battle: &mut Battle, is_asking: bool) -> Landing {
        let mut landing = Landing::default();
        let mut edited = battle.clone();
        for unit in battle.all_ids() {
            landing.land_on_unit((&old.catalog, &new.catalog), fight, &mut edited, unit);
        }
        if let Some(id) = fight.encounter
            && let (Some(was), Some(is)) = (old.catalog.encounters.get(id), new.catalog.encounters.get(id))
        {
            landing.land_map((&old.catalog, &new.catalog), (was, is), &mut edited);
            if (words::of_encounter(&old.catalog, was), was.room) != (words::of_encounter(&new.catalog, is), is.room) {
                landing.wait(format!("{} is set up differently now.", is.name));
            }
        }
        if !is_asking {
            *battle = edited;
        } else if landing.starts_differently {
            landing.wait("A question is open, so the fight stays as it is.".into());
        }
        landing
    }

    fn wait(&mut self, why: String) {
        (self.starts_differently, self.needs_restart) = (true, true);
        self.tell(why);
    }

    fn tell(&mut self, why: String) {
        if !self.waiting.contains(&why) {
            self.waiting.push(why);
        }
    }

    fn land_on_unit(&mut self, (old, new): (&Catalog, &Catalog), fight: &OpenFight, battle: &mut Battle, unit: UnitId) {
        let about = new.kinds.about(battle[unit].kind);
        let Some(old_kind) = old.kinds.get(&about.id).ok().filter(|_| !about.missing) else { return };
        let (was, is) =
            (old.kinds[old_kind].at(battle.difficulty()), new.kinds[battle[unit].kind].at(battle.difficulty()));
        let has_new_start = words::of_start(old, was) != words::of_start(new, is);
        let decks = fight.deck_of(old, unit, was).zip(fight.deck_of(new, unit, is)).filter(|(was, is)| was != is);
        if fight.is_in_run && battle[unit].commanded {
            if has_new_start || decks.is_some() {
                self.tell(format!("{} keeps what this run gave, so the edit counts from the next run.", about.name));
            }
            return;
        }
        // A scenario lists for itself what its units have.
        if has_new_start && fight.encounter.is_some() {
            self.wait(format!("{} is in the fight already, with what it started with.", about.name));
        }
        let Some((before, after)) = decks else { return };
        let own = battle.copies.iter().filter(|copy| copy.owner == unit);
        let held = counts(new, own.map(|copy| (copy.card, copy.upgrades)));
        if before.iter().all(|(label, count)| held.get(label) >= Some(count)) {
            self.starts_differently = true;
            change_deck(new, battle, unit, &before, &after);
        }
    }

    fn land_map(&mut self, (old, new): (&Catalog, &Catalog), (was, is): (&Encounter, &Encounter), battle: &mut Battle) {
        let (before, after) = match (&was.board, &is.board) {
            (None, None) => return,
            (Some(before), Some(after)) if before.grid.tiling() == after.grid.tiling() => (before, after),
            _ => return self.wait("The fight has another kind of board now.".into()),
        };
        let (old_tiles, new_tiles) = (tile_names(old, before), tile_names(new, after));
        if before.grid == after.grid && old_tiles == new_tiles {
            return;
        }
        self.starts_differently = true;
        let added =
            after.tiles.iter().zip(&new_tiles).filter(|(_, named)| !old_tiles.contains(named)).map(|(tile, _)| tile);
        let is_blocked = |unit: UnitId| {
            let is_in_the_way = |tile: &Tile| new.tiles[tile.id].solid && battle.unit_at(tile.cell) == Some(unit);
            !after.grid.fits(battle[unit].body()) || added.clone().any(is_in_the_way)
        };
        if let Some(unit) = battle.all_living().find(|&unit| is_blocked(unit)) {
            return self.wait(format!("{unit} stands on {}, where the new map has no room.", battle[unit].at));
        }
        if after.grid.width() < before.grid.width() || after.grid.height() < before.grid.height() {
            return self.wait("The new map is smaller than the one in play.".into());
        }
        battle.grid = Some(after.grid.clone());
        for tile in battle.tiles.clone() {
            let named = (tile.cell, new.tiles.about(tile.id).id.clone());
            if !after.grid.is_floor(tile.cell) || (old_tiles.contains(&named) && !new_tiles.contains(&named)) {
                battle.set_tile(new, tile.cell, tile.id, 0);
            }
        }
        for tile in added {
            battle.set_tile(new, tile.cell, tile.id, tile.stacks);
        }
    }
}

/// New copies go on top of the unknown part of the draw pile. Those that leave are taken from wherever they lie.
fn change_deck(catalog: &Catalog, battle: &mut Battle, unit: UnitId, before: &Counts, after: &Counts) {
    let surplus = |more: &'_ Counts, fewer: &Counts| -> Vec<String> {
        let extra = |(label, count): (&String, &usize)| {
            vec![label.clone(); count.saturating_sub(*fewer.get(label).unwrap_or(&0))]
        };
        more.iter().flat_map(extra).collect()
    };
    for label in surplus(before, after) {
        let piles = [Pile::Draw, Pile::Discard, Pile::Hand, Pile::Exhaust].map(|pile| battle[unit].pile(pile));
        let is_it = |&copy: &CopyId| catalog.card_label(None, battle[copy].card, battle[copy].upgrades) == label;
        let found = piles.into_iter().flatten().copied().find(is_it);
        if let Some(copy) = found {
            battle.relocate(copy, Pile::Gone, None);
        }
    }
    let room = MAX_COPIES.saturating_sub(battle.copies.len());
    for (card, upgrades) in
        surplus(after, before).iter().take(room).filter_map(|label| catalog.parse_card(None, label).ok())
    {
        let below_known =
            battle[unit].pile(Pile::Draw).iter().rposition(|&copy| !battle[copy].known).map_or(0, |place| place + 1);
        let copy = battle.add_card(catalog, unit, &DeckCard::new(card, upgrades), Pile::Gone);
        battle.relocate(copy, Pile::Draw, Some(below_known));
    }
}
