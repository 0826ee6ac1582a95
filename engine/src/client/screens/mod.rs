//! The screens of a run between its fights, and the bar above every screen.

mod chart;
pub mod ending;
mod goods;
pub mod map;
pub mod offer;
mod page;
pub mod party;
mod rows;
pub mod summary;
pub mod top_bar;

use super::hint::Hint;
use crate::draw::art::badge;
use crate::draw::paint::{Painter, Vec2, body, bold, vec2};
use crate::draw::palette;
use crate::play::view::{OfferView, Price, RunView};

/// An offer, with all that its parts are drawn from.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub offer: &'a OfferView,
    pub run: &'a RunView,
    pub hinting: bool,
    pub hint: Option<&'a Hint>,
}

const PRICE_SIZE: f32 = 15.0;

fn price_width(paint: &mut Painter, price: &Price) -> f32 {
    let usual = if price.usual == price.amount {
        0.0
    } else {
        6.0 + paint.text_width(&badge::short(price.usual), body(12.0, palette::muted()))
    };
    28.0 + usual + paint.text_width(&badge::short(price.amount), bold(PRICE_SIZE, palette::text()))
}

fn prices_width(paint: &mut Painter, prices: &[Price]) -> f32 {
    prices.iter().map(|price| price_width(paint, price)).sum()
}

/// A price that the party cannot pay is red, and one that a rule has changed has the usual one struck out beside it.
fn draw_prices(paint: &mut Painter, run: &RunView, prices: &[Price], mut left: Vec2) {
    for price in prices {
        let has = run.counts.iter().find(|(id, _)| *id == price.id).map_or(i32::MAX, |(_, count)| *count);
        let ink = if price.amount > has.max(0) { palette::harm() } else { palette::text() };
        let amount = badge::short(price.amount);
        let style = bold(PRICE_SIZE, ink).shadowed();
        badge::emblem(paint, &price.counter, left + vec2(9.0, 0.0), 17.0, badge::color(&price.counter));
        paint.label(&amount, left + vec2(22.0, 0.0), style);
        let width = price_width(paint, price);
        if price.usual != price.amount {
            let from = left + vec2(27.0 + paint.text_width(&amount, style), 0.0);
            paint.label(&badge::short(price.usual), from, body(12.0, palette::muted()));
            paint.line(&[from - vec2(1.0, 0.0), left + vec2(width - 5.0, 0.0)], 1.0, palette::muted());
        }
        left.x += width;
    }
}
