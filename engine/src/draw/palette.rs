//! The colours of the theme that this thread is drawing in. Nearly everything reads them, so they are not passed round.

use super::paint::geometry::Color;
use crate::model::{Rgba, Side, Tint, Worded};
use std::cell::Cell;
use std::collections::BTreeMap;

/// In the order of `Tint`.
const USUAL: [u32; Tint::ALL.len()] = [
    0x090b16, 0x1a1d33, 0x3a3f63, 0xece7da, 0x9ba1c0, 0xcfdcff, 0xe9c06c, 0x5cc4b8, 0xc93c4c, 0xff7d78, 0x8fe0a0,
    0x7db8f5, 0xb893f0, 0x62e3ff,
];

thread_local!(static CURRENT: Cell<[Color; USUAL.len()]> = Cell::new(USUAL.map(Color::hex)));

/// What the theme leaves out is as usual.
pub fn set(given: &BTreeMap<Tint, Rgba>) {
    CURRENT.set(std::array::from_fn(|place| Color::hex(USUAL[place]).unless(given.get(&Tint::ALL[place]).copied())));
}

fn of(tint: Tint) -> Color {
    CURRENT.get()[tint as usize]
}

pub fn background() -> Color {
    of(Tint::Background)
}

pub fn panel() -> Color {
    of(Tint::Panel)
}

pub fn edge() -> Color {
    of(Tint::Edge)
}

pub fn text() -> Color {
    of(Tint::Text)
}

pub fn muted() -> Color {
    of(Tint::Muted)
}

pub fn light() -> Color {
    of(Tint::Light)
}

pub fn accent() -> Color {
    of(Tint::Accent)
}

pub fn ally() -> Color {
    of(Tint::Ally)
}

pub fn enemy() -> Color {
    of(Tint::Enemy)
}

pub fn harm() -> Color {
    of(Tint::Harm)
}

pub fn good() -> Color {
    of(Tint::Good)
}

pub fn block() -> Color {
    of(Tint::Block)
}

pub fn magic() -> Color {
    of(Tint::Magic)
}

pub fn hint() -> Color {
    of(Tint::Hint)
}

/// The foot of a panel.
pub fn deep() -> Color {
    panel().mix(background(), 0.62)
}

pub fn of_side(side: Side) -> Color {
    if side == Side::Heroes { ally() } else { enemy() }
}
