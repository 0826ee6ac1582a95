//! Cards laid out in rows.

use crate::draw::art::card::CARD;
use crate::draw::paint::{Rect, Vec2, vec2};

/// The sizes that a shelf tries, largest first. The last two are for a shop or a whole deck.
pub const CARD_SCALES: [f32; 5] = [1.45, 1.2, 1.0, 0.9, 0.8];

/// The places of one page of cards, each with `caption` of room below it.
pub fn shelf(area: Rect, count: usize, caption: f32, scales: &[f32]) -> Vec<Rect> {
    const GAP: f32 = 18.0;
    let capacity = |size: Vec2| ((area.size() + GAP) / (size + vec2(GAP, GAP + caption))).floor().max(Vec2::ONE);
    let sizes = || scales.iter().map(|&scale| CARD * scale);
    let holds = |size: Vec2| count.min(capacity(size).element_product() as usize);
    let most = sizes().map(holds).max().unwrap_or(0);
    let size = sizes().find(|&size| holds(size) == most).unwrap_or(CARD);
    let shown = count.min(capacity(size).element_product() as usize);
    let rows = shown.div_ceil(capacity(size).x as usize).max(1);
    let columns = shown.div_ceil(rows);
    let pitch = size + vec2(GAP, GAP + caption);
    let place = |index: usize| {
        let row = index / columns;
        let column = index % columns;
        let in_row = columns.min(shown - row * columns);
        let offset = vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32 - (rows - 1) as f32 / 2.0);
        Rect::around(area.centre() + offset * pitch - vec2(0.0, caption / 2.0), size)
    };
    (0..shown).map(place).collect()
}
