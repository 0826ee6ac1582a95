//! Draws one side of a card at a time, by the code that draws it in the window.

use super::cards::Printed;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::draw::art::backs;
use crate::draw::art::card::{self, CARD};
use crate::draw::paint::{Color, Painter, bold, rect};
use crate::draw::palette;
use image::{DynamicImage, RgbImage};

/// Print has no tooltip, so a long text shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.36;

#[derive(Clone, Copy)]
pub enum Side<'a> {
    Face(&'a Printed),
    Back { of_monster: bool },
}

pub struct Press {
    pub paint: Painter,
    /// That of the heroes' backs.
    tint: Color,
    pub warnings: Vec<Diagnostic>,
}

impl Press {
    pub fn new(game: &Game) -> Press {
        let mut paint = Painter::default();
        paint.wear(&game.catalog.theme);
        paint.smallest = SMALLEST;
        Press { paint, tint: palette::ally().unless(game.catalog.game.about.look.color), warnings: Vec::new() }
    }

    /// The card fills the picture to its corners, so that it can be cut square.
    pub fn draw(&mut self, side: Side, width: u32) -> RgbImage {
        let (paint, whole) = (&mut self.paint, rect(0.0, 0.0, CARD.x, CARD.y));
        let scale = width as f32 / CARD.x;
        paint.begin(scale);
        paint.block(whole.inset(-1.0), Color::hex(0x0b0b0e));
        let area = whole.pad(2.5, 3.5);
        match side {
            Side::Back { of_monster: true } => backs::of_monster(paint, area),
            Side::Back { of_monster: false } => backs::of_hero(paint, area, self.tint),
            Side::Face(Printed { card, owner, .. }) => {
                card::face(paint, card, area);
                let foot = area.pad(20.0, 0.0).row(area.h - 6.2, 5.6);
                paint.label_in(
                    owner.as_deref().unwrap_or_default(),
                    foot,
                    bold(4.8, Color::WHITE).centred().shadowed(),
                );
                let warning = |(_, text): (_, String)| {
                    Diagnostic::warning(format!("{} has no room in print for all of \"{text:.60}\"", card.name))
                        .at(&card.origin)
                };
                self.warnings.extend(paint.cuts.drain(..).map(warning).take(1));
                self.warnings.dedup();
            }
        }
        DynamicImage::from(paint.raster(width, (CARD.y * scale).round() as u32)).into_rgb8()
    }
}
