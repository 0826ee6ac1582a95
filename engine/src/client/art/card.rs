//! The faces and backs of cards.

use super::{backdrop, badge};
use crate::client::layout::{CARD, MONSTER_CARD};
use crate::client::paint::{Color, Fill, Font, Painter, Rect, TextRun, Vec2, rect, scatter, vec2};
use crate::client::theme::{self, body, bold, title};
use crate::play::view::{Badge, CardView, Span, Tone};
use lucide_icons::Icon;

pub fn color(card: &CardView) -> Color {
    match card {
        CardView { missing: true, .. } => theme::STONE,
        CardView { target_text: Some(_), .. } => theme::BLOOD.unless(card.look.color),
        _ => theme::ALLY.unless(card.look.color),
    }
}

pub fn icon(card: &CardView) -> char {
    let fallback = if card.target_text.is_some() { Icon::Skull } else { Icon::Sparkles };
    if card.missing { Icon::FileQuestionMark.into() } else { card.look.icon.unwrap_or(fallback.into()) }
}

pub fn face(paint: &mut Painter, card: &CardView, area: Rect) {
    if card.target_text.is_some() {
        paint.within(area, MONSTER_CARD, |paint| monster_face(paint, card));
    } else {
        paint.within(area, CARD, |paint| hero_face(paint, card));
    }
}

fn tone_color(tone: Tone) -> Color {
    match tone {
        Tone::Plain => theme::TEXT,
        Tone::Better => theme::GOOD,
        Tone::Worse => theme::HARM,
        Tone::Term => theme::GOLD,
    }
}

fn runs(spans: &[Span]) -> Vec<TextRun<'_>> {
    let font = |tone| if matches!(tone, Tone::Better | Tone::Worse) { Font::Bold } else { Font::Body };
    spans.iter().map(|span| TextRun { text: &span.text, font: font(span.tone), color: tone_color(span.tone) }).collect()
}

fn frame(paint: &mut Painter, size: Vec2, tint: Color) -> Rect {
    let whole = rect(0.0, 0.0, size.x, size.y);
    paint.halo(whole, 10.0, 11.0, Color::BLACK.alpha(0.6));
    paint.rounded(whole, 10.0, Fill(tint.shade(-0.3), tint.shade(-0.66)));
    paint.outline(whole.inset(0.6), 10.0, 1.2, tint.shade(0.12));
    whole
}

fn hero_face(paint: &mut Painter, card: &CardView) {
    let tint = color(card);
    let whole = frame(paint, CARD, tint);
    picture(paint, card, rect(7.0, 29.0, 126.0, 70.0));
    let ink = if card.upgraded { theme::GOOD } else { theme::TEXT };
    let name = title(13.5, ink).centred().shadowed();
    // A short name is centred on the card, and a long one in the room beside the cost.
    let left = if card.cost.is_some() && paint.text_width(&card.name, name) > 80.0 { 30.0 } else { 7.0 };
    paint.label_in(&card.name, rect(left, 5.0, 133.0 - left, 21.0), name);

    let page = rect(7.0, 102.0, 126.0, 87.0);
    paint.rounded(page, 6.0, Fill(theme::PANEL.mix(tint, 0.07), theme::PANEL_DEEP));
    paint.paragraph(&runs(&card.text), rect(12.0, 110.0, 116.0, 76.0), body(13.0, theme::TEXT).centred());
    if let Some(kind) = card.card_type.as_deref().or(card.missing.then_some("Missing")) {
        let metal = theme::MUTED.shade(0.3).unless(card.rarity_color);
        let ribbon = Rect::around(vec2(whole.w / 2.0, 100.5), vec2(64.0, 14.0));
        paint.rounded(ribbon, 7.0, theme::PANEL_DEEP);
        paint.outline(ribbon, 7.0, 1.0, metal.shade(-0.25));
        paint.label_in(&kind.to_uppercase(), ribbon.pad(6.0, 0.0), bold(8.5, metal).centred());
    }
    if let Some(cost) = &card.cost {
        badge::orb(paint, vec2(15.0, 15.0), 12.5, theme::GOLD);
        let ink = if cost.tone == Tone::Plain { Color::WHITE } else { tone_color(cost.tone) };
        paint.label_in(&cost.text, rect(4.0, 4.0, 22.0, 22.0), title(16.0, ink).centred().shadowed());
    }
    for (index, cost) in card.resource_costs.iter().take(3).enumerate() {
        badge::resource(paint, cost, vec2(15.0, 43.0 + 26.0 * index as f32), 11.5);
    }
    initiative(paint, card, vec2(27.0, 88.0), 10.0);
    badge_column(paint, &card.counters, vec2(110.0, 33.0));
}

fn initiative(paint: &mut Painter, card: &CardView, centre: Vec2, size: f32) {
    let Some(number) = card.initiative.map(|number| number.to_string()) else { return };
    let style = bold(size, theme::MOON);
    let plate = Rect::around(centre, vec2(paint.text_width(&number, style) + size * 2.0, size * 1.5));
    paint.rounded(plate, size, theme::NIGHT.alpha(0.88));
    paint.outline(plate, size, 1.0, theme::MOON.alpha(0.45));
    paint.icon(Icon::Hourglass, vec2(plate.x + size * 0.9, centre.y), size * 0.95, theme::GOLD);
    paint.label(&number, vec2(plate.x + size * 1.5, centre.y), style);
}

fn badge_column(paint: &mut Painter, badges: &[Badge], top: Vec2) {
    for (index, shown) in badges.iter().take(3).enumerate() {
        badge::draw(paint, shown, rect(top.x, top.y + index as f32 * 21.0, 19.0, 19.0));
    }
}

fn monster_face(paint: &mut Painter, card: &CardView) {
    let tint = color(card);
    frame(paint, MONSTER_CARD, tint.mix(theme::BLOOD, 0.35));
    paint.label_in(&card.name, rect(12.0, 7.0, 176.0, 27.0), title(17.0, theme::TEXT).centred().shadowed());
    picture(paint, card, rect(9.0, 37.0, 182.0, 84.0));
    paint.rounded(rect(9.0, 126.0, 182.0, 165.0), 7.0, Fill(theme::PANEL.mix(tint, 0.07), theme::PANEL_DEEP));
    for (heading, y) in [("TARGET", 140.0), ("ACTION", 191.0)] {
        paint.label(heading, vec2(100.0, y), bold(10.5, theme::GOLD).centred());
        for x in [22.0, 128.0] {
            paint.line(&[vec2(x, y), vec2(x + 50.0, y)], 1.0, theme::GOLD.alpha(0.4));
        }
    }
    let style = body(15.0, theme::TEXT).centred();
    paint.text(card.target_text.as_deref().unwrap_or_default(), rect(16.0, 148.0, 168.0, 34.0), style);
    paint.paragraph(&runs(&card.text), rect(16.0, 200.0, 168.0, 86.0), style);
    initiative(paint, card, vec2(38.0, 52.0), 14.0);
    badge_column(paint, &card.counters, vec2(168.0, 42.0));
}

/// The card's icon in the sky over a wood, unless it has art of its own.
fn picture(paint: &mut Painter, card: &CardView, area: Rect) {
    let tint = color(card);
    let seed = card.id.trim_end_matches('+').bytes().fold(0_i32, |sum, byte| sum.wrapping_mul(31) ^ i32::from(byte));
    paint.block(area, Fill(tint.mix(theme::NIGHT, 0.86), tint.mix(theme::NIGHT, 0.38)));
    for star in 0..12 {
        let at = area.inset(3.0).at(scatter(seed, star), scatter(seed, star + 20) * 0.7);
        paint.disc(at, 0.7, theme::MOON.alpha(0.6));
    }
    let centre = area.at(0.5, 0.46);
    paint.glow(centre, vec2(area.w * 0.42, area.h * 0.46), tint.shade(0.25).alpha(0.6));
    for tree in 0..10 {
        let across = 0.07 + 0.86 * tree as f32 / 9.0;
        let height = area.h * (0.1 + (across - 0.5).abs() * (0.35 + 0.45 * scatter(seed, tree + 40)));
        backdrop::pine(paint, area.at(across, 1.0), height, tint.mix(theme::NIGHT, 0.88));
    }
    paint.icon(icon(card), centre + vec2(0.0, 1.8), area.h * 0.6, theme::NIGHT.alpha(0.7));
    paint.icon(icon(card), centre, area.h * 0.6, tint.shade(0.8));
    if let Some(png) = &card.look.art {
        paint.picture(png, area);
    }
    paint.outline(area, 1.5, 1.5, tint.shade(-0.75));
}

/// Claw marks under a pair of eyes.
pub fn monster_back(paint: &mut Painter, area: Rect) {
    plain_back(paint, area, theme::BLOOD);
    paint.within(area, MONSTER_CARD, |paint| {
        paint.glow(vec2(100.0, 96.0), vec2(86.0, 60.0), theme::BLOOD.alpha(0.55));
        for side in [-1.0, 1.0] {
            let eye = [(12.0, 12.0), (36.0, -8.0), (70.0, -20.0), (60.0, 8.0), (38.0, 18.0)];
            let at = |(x, y): (f32, f32)| vec2(100.0 + side * x, 94.0 + y);
            paint.polygon(&eye.map(at), Fill(Color::hex(0xffe9a0), Color::hex(0xf08a30)));
            paint.ellipse(at((42.0, 3.0)), vec2(3.6, 12.0), theme::NIGHT);
        }
        for x in [-38.0, 0.0, 38.0] {
            let claw = [(20.0, -58.0), (12.0, -12.0), (-1.0, 24.0), (-22.0, 58.0), (-10.0, 16.0), (1.0, -18.0)];
            let claw = claw.map(|(dx, dy)| vec2(100.0 + x + dx, 204.0 + dy));
            paint.polygon(&claw, Fill(theme::HARM, theme::BLOOD.shade(-0.2)));
        }
    });
}

pub fn hero_back(paint: &mut Painter, area: Rect, tint: Color, icon: Icon) {
    plain_back(paint, area, tint);
    paint.icon(icon, area.centre(), area.w * 0.5, tint.shade(0.55));
}

/// A back with no emblem, for the lower layers of a pile.
pub fn plain_back(paint: &mut Painter, area: Rect, tint: Color) {
    let radius = area.h * 0.035 + 1.0;
    paint.halo(area, radius, area.h * 0.03 + 1.0, Color::BLACK.alpha(0.5));
    paint.rounded(area, radius, Fill(tint.mix(theme::NIGHT, 0.72), tint.mix(theme::NIGHT, 0.9)));
    paint.outline(area, radius, 1.0, tint.mix(theme::MUTED, 0.3).shade(-0.2));
    if area.h > 50.0 {
        paint.outline(area.inset(area.h * 0.04), radius * 0.6, 1.0, theme::GOLD.alpha(0.4));
    }
}

/// A card too small for its text: its name, under its icon where there is room.
pub fn token(paint: &mut Painter, card: &CardView, area: Rect) {
    let tint = color(card);
    paint.rounded(area, 5.0, Fill(tint.mix(theme::NIGHT, 0.55), tint.mix(theme::NIGHT, 0.85)));
    paint.outline(area, 5.0, 1.0, tint.shade(-0.1));
    let mut words = area.pad(3.0, 0.0);
    if area.h > 48.0 {
        paint.icon(icon(card), vec2(area.centre().x, area.y + (area.h - 24.0) / 2.0), area.h * 0.36, tint.shade(0.7));
        words = words.row(area.h - 31.0, 28.0);
    }
    paint.text(&card.name, words, body(11.0, theme::TEXT).centred());
}
