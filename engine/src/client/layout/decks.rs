//! The rows of the monsters' decks.

use crate::draw::art::card::MONSTER_CARD;
use crate::draw::paint::{Rect, rect, vec2};

const LEAST_DECK_ROW: f32 = 25.6;

#[derive(Clone, Copy, Debug)]
pub struct DeckRow {
    pub area: Rect,
    pub label: Rect,
    pub deck: Rect,
    pub count: Rect,
    pub discard: Rect,
}

/// The shared place where a monster's card is turned over.
pub fn active_card(decks: Rect) -> Rect {
    Rect::around(decks.centre() + vec2(0.0, 12.0), MONSTER_CARD * ((decks.h - 44.0) / MONSTER_CARD.y).min(1.0))
}

pub fn most_deck_rows(decks: Rect) -> usize {
    (((decks.h - 36.0) / LEAST_DECK_ROW) as usize).max(1)
}

/// Few rows stand tall, with a name above the deck. Many lie flat, with a label beside it.
pub fn deck_row(decks: Rect, index: usize, count: usize) -> DeckRow {
    let height = ((decks.h - 36.0) / count.max(1) as f32).min(102.0);
    let area = decks.pad(5.0, 0.0).row(30.0 + index as f32 * height, height - 2.0);
    let discard = rect(area.right() - 89.0, area.y + 2.0, 85.0, area.h - 4.0);
    if height >= 60.0 {
        let tall = area.h - 34.0;
        let deck = rect(area.x + 8.0, area.y + 30.0, tall * 2.0 / 3.0, tall);
        let count = rect(deck.right() + 9.0, deck.y, area.x + 91.0 - deck.right() - 9.0, deck.h);
        let discard = Rect::around(discard.centre(), vec2(74.0, discard.h - 4.0));
        return DeckRow { area, label: rect(area.x + 5.0, area.y + 1.0, 88.0, 24.0), deck, count, discard };
    }
    let tall = (area.h - 7.0).min(36.0);
    let deck = Rect::around(vec2(area.x + 48.0, area.centre().y + 1.5), vec2(tall * 2.0 / 3.0, tall));
    let label = rect(area.x + 4.0, area.y, 30.0, area.h);
    let count = rect(area.x + 68.0, area.y, 22.0, area.h);
    DeckRow { area, label, deck, count, discard }
}
