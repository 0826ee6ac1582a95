//! Which cards are printed.

use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{CardId, Deck, DeckCard};
use crate::play::describe::card_at_rest;
use crate::play::view::CardView;

pub const MOST_CARDS: usize = 2_000;

#[derive(Default)]
pub struct Selection {
    /// Decks and cards, as `--deck` takes them. With none, it is one of each hero's card.
    pub listed: Vec<String>,
    pub upgrades: bool,
    pub monsters: bool,
}

/// One face, and how often it is wanted.
pub struct Printed {
    pub card: CardView,
    /// Its id with its upgrade, after that of the monster whose own card it is.
    pub id: String,
    /// The name of the monster whose deck it is in.
    pub owner: Option<String>,
    pub copies: usize,
}

impl Printed {
    pub fn is_a_monsters(&self) -> bool {
        self.card.target_text.is_some()
    }
}

type Entry = (DeckCard, Option<String>);

/// Each monster's deck, and then one of any card that no deck holds.
fn of_monsters(game: &Game) -> Vec<Entry> {
    let catalog = &game.catalog;
    let mut entries = Vec::new();
    for kind in catalog.kinds.ids().filter(|&kind| !catalog.kinds[kind].commanded) {
        let mut cards = if let Deck::Cards(cards) = &catalog.kinds[kind].deck { cards.clone() } else { Vec::new() };
        for &own in &catalog.kinds[kind].own_cards {
            cards.extend(cards.iter().all(|held| held.card != own).then(|| DeckCard::new(own, 0)));
        }
        entries.extend(cards.into_iter().map(|card| (card, Some(catalog.kinds.about(kind).name.clone()))));
    }
    let is_loose =
        |card: &CardId| catalog.cards[*card].card_type.is_none() && entries.iter().all(|(held, _)| held.card != *card);
    let loose: Vec<Entry> = catalog.cards.ids().filter(is_loose).map(|card| (DeckCard::new(card, 0), None)).collect();
    [entries, loose].concat()
}

impl Selection {
    fn entries(&self, game: &Game) -> Checked<Vec<Entry>> {
        let catalog = &game.catalog;
        let is_wanted = |card: &CardId| self.listed.is_empty() && catalog.cards[*card].card_type.is_some();
        let mut cards: Vec<DeckCard> =
            catalog.cards.ids().filter(is_wanted).map(|card| DeckCard::new(card, 0)).collect();
        for list in &self.listed {
            cards.extend(catalog.parse_deck(list)?);
        }
        let upgraded = |card: &DeckCard| {
            (self.upgrades && card.upgrades < catalog.cards[card.card].max_upgrades)
                .then(|| DeckCard::new(card.card, card.upgrades + 1))
        };
        let mut entries: Vec<Entry> = cards
            .iter()
            .flat_map(|card| [Some(card.clone()), upgraded(card)])
            .flatten()
            .map(|card| (card, None))
            .collect();
        entries.extend(if self.monsters { of_monsters(game) } else { Vec::new() });
        Ok(entries)
    }

    pub fn faces(&self, game: &Game) -> Checked<Vec<Printed>> {
        let entries = self.entries(game)?;
        if !(1..=MOST_CARDS).contains(&entries.len()) {
            let problem =
                Diagnostic::error(format!("that is {} cards, and a print has from 1 to {MOST_CARDS}", entries.len()));
            return Err(problem.with_help("name some with --deck or --card"));
        }
        let mut counts = indexmap::IndexMap::<_, usize>::new();
        for (card, owner) in entries {
            *counts.entry((card.card, card.upgrades, owner)).or_default() += 1;
        }
        let printed = |((id, upgrades, owner), copies): ((CardId, u16, Option<String>), usize)| {
            let card = card_at_rest(game, &DeckCard::new(id, upgrades));
            Printed {
                id: card.id.replacen(game.catalog.card_id(id), &game.catalog.cards.about(id).id, 1),
                card,
                owner,
                copies,
            }
        };
        Ok(counts.into_iter().map(printed).collect())
    }
}
