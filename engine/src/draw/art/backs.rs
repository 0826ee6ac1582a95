//! The backs of cards.

use super::shapes;
use crate::draw::paint::{Color, Fill, Painter, Rect, vec2};
use crate::draw::palette;
use crate::model::CardBack;
use lucide_icons::Icon;

pub fn of_monster(paint: &mut Painter, area: Rect) {
    let back = paint.theme.cards.monster_back.clone().unwrap_or_default();
    draw(paint, area, &back, palette::enemy(), Icon::Skull);
}

pub fn of_hero(paint: &mut Painter, area: Rect, tint: Color) {
    let back = paint.theme.cards.back.clone().unwrap_or_default();
    draw(paint, area, &back, tint, Icon::MoonStar);
}

/// For the lower layers of a monster's deck.
pub fn under_monsters(paint: &mut Painter, area: Rect) {
    plain(paint, area, palette::enemy().unless(paint.theme.cards.monster_back.as_ref().and_then(|back| back.color)));
}

fn draw(paint: &mut Painter, area: Rect, back: &CardBack, tint: Color, usual: Icon) {
    let tint = tint.unless(back.color);
    plain(paint, area, tint);
    if let Some(art) = &back.art {
        paint.picture(art, area.inset(area.h * 0.012));
    }
    paint.within(area, vec2(100.0, 140.0), |paint| shapes::draw(paint, &back.shapes, tint));
    if let Some(icon) = back.icon.or((back.art.is_none() && back.shapes.is_empty()).then_some(usual.into())) {
        paint.glow(area.centre(), area.size() * 0.42, tint.alpha(0.45));
        paint.icon(icon, area.centre(), area.w * 0.5, tint.shade(0.55));
    }
}

/// A back with no emblem.
pub fn plain(paint: &mut Painter, area: Rect, tint: Color) {
    let radius = area.h * paint.theme.cards.corners.unwrap_or(10.0) / 230.0;
    let width = (area.h / 200.0).max(1.0);
    paint.halo(area, radius, area.h * 0.03 + 1.0, Color::BLACK.alpha(0.5));
    paint.rounded(area, radius, Fill(tint.shade(-0.68), tint.shade(-0.86)));
    paint.outline(area, radius, width, tint.mix(palette::muted(), 0.3).shade(-0.2));
    if area.h > 50.0 {
        paint.outline(area.inset(area.h * 0.04), radius * 0.6, width, palette::accent().alpha(0.4));
    }
}
