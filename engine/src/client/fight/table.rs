//! What lies round the board: the order of the round, the objectives and the game's own piles.

use super::{FightScreen, units};
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::{badge, card, figure};
use crate::draw::paint::{Color, Fill, Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::model::UnitId;
use crate::play::view::{Badge, FightView, PileName, PileView};

const STRIP: f32 = 46.0;
const ROW: f32 = 96.0;
const OBJECTIVE: f32 = 230.0;
const CHIP: f32 = 34.0;

/// Draws in the edges of `area`, and returns what is left for the board.
pub fn draw(ui: &mut Ui, fight: &FightScreen, mut area: Rect) -> Rect {
    let view = fight.view();
    let (rows, stacks): (Vec<&PileView>, Vec<&PileView>) = view.piles.iter().partition(|pile| !pile.hidden);
    let of_monsters = view.units.iter().filter(|unit| !unit.commanded && unit.alive);
    let mut chips: Vec<(Option<UnitId>, &PileView)> = stacks.into_iter().map(|pile| (None, pile)).collect();
    chips.extend(of_monsters.flat_map(|unit| unit.piles.iter().map(|pile| (Some(unit.id), pile))));
    if !view.order.is_empty() || !view.objectives.is_empty() || !chips.is_empty() {
        draw_strip(ui, fight, area.row(0.0, STRIP - 4.0), &chips);
        area = area.row(STRIP, area.h - STRIP);
    }
    let width = area.w / rows.len().max(1) as f32;
    for (place, pile) in rows.iter().enumerate() {
        draw_row(ui, pile, rect(area.x + width * place as f32, area.bottom() - ROW, width - 4.0, ROW));
    }
    if rows.is_empty() { area } else { area.row(0.0, area.h - ROW - 4.0) }
}

fn draw_strip(ui: &mut Ui, fight: &FightScreen, area: Rect, chips: &[(Option<UnitId>, &PileView)]) {
    let view = fight.view();
    let mut right = area.right();
    let pitch = (area.w * 0.25 / chips.len() as f32).min(CHIP + 4.0);
    for &(unit, pile) in chips.iter().rev() {
        right -= pitch;
        draw_chip(ui, unit, pile, Rect::around(vec2(right + pitch / 2.0, area.centre().y), Vec2::splat(pitch - 4.0)));
    }
    let share = if view.order.is_empty() { 1.0 } else { 0.45 };
    let width = ((right - area.x) * share / view.objectives.len() as f32).min(OBJECTIVE * (0.7 + share));
    for (rule, progress) in view.objectives.iter().rev() {
        right -= width;
        draw_objective(ui, rule, *progress, rect(right, area.y, width - 6.0, area.h));
    }
    draw_track(ui, view, Rect { w: right - area.x - 6.0, ..area });
}

fn draw_track(ui: &mut Ui, view: &FightView, area: Rect) {
    let units: Vec<_> = view.order.iter().filter_map(|&id| view.unit(id)).filter(|unit| unit.alive).collect();
    let pitch = (area.w / units.len() as f32).min(50.0);
    let radius = (pitch * 0.4).min(16.0);
    let centre = |place: usize| vec2(area.x + pitch * (place as f32 + 0.5), area.y + 17.0);
    if units.len() > 1 {
        ui.paint.line(&[centre(0), centre(units.len() - 1)], 2.0, palette::edge());
    }
    for (place, unit) in units.into_iter().enumerate() {
        let (at, is_acting) = (centre(place), view.turn == Some(unit.id));
        let tint = if is_acting { palette::accent() } else { palette::of_side(unit.id.side) };
        let place = Rect::around(at, vec2(pitch, area.h));
        ui.paint.disc(at, radius + 1.0, palette::background());
        ui.paint.faded(if unit.acted && !is_acting { 0.4 } else { 1.0 }, |paint| {
            if is_acting {
                paint.glow(at, Vec2::splat(radius * 2.2), palette::accent().alpha(0.7));
            }
            figure::portrait(paint, unit, at, radius);
            paint.ring(at, Vec2::splat(radius), if is_acting { 2.4 } else { 1.5 }, tint);
            if radius >= 9.0 {
                paint.pill(&unit.initiative.to_string(), at + vec2(0.0, radius + 3.0), 9.0, tint.shade(0.4));
                let style = bold(8.5, Color::WHITE).centred().shadowed();
                paint.label(&unit.id.to_string(), at + vec2(radius, 4.0 - radius), style);
            }
        });
        if ui.spot(place, Spot::Unit(unit.id)) {
            let when = if is_acting {
                "It is acting now"
            } else if unit.acted {
                "It has acted this round"
            } else {
                "It has yet to act"
            };
            let order = Tip::new(format!("Initiative {}", unit.initiative), format!("The lowest acts first. {when}."));
            ui.tip(place, std::iter::once(order).chain(units::tips(unit)).collect());
        }
    }
}

fn draw_objective(ui: &mut Ui, rule: &Badge, progress: f32, area: Rect) {
    let tint = badge::color(rule);
    ui.paint.panel(area, tint.shade(-0.35));
    badge::emblem(&mut ui.paint, rule, vec2(area.x + 19.0, area.centre().y), 20.0, tint.shade(0.3));
    let column = rect(area.x + 36.0, area.y, area.w - 44.0, area.h);
    let heading = if rule.text.is_empty() || area.w < OBJECTIVE * 0.8 { &rule.name } else { &rule.text };
    let is_long = ui.paint.text_width(heading, bold(11.5, palette::text())) * 0.9 > column.w;
    ui.paint.label_in(if is_long { &rule.name } else { heading }, column.row(5.0, 16.0), bold(11.5, palette::text()));
    let bar = rect(column.x, area.y + 26.0, column.w - 32.0, 8.0);
    ui.paint.rounded(bar.inset(-1.0), 4.0, palette::background());
    ui.paint.rounded(Rect { w: bar.w * progress, ..bar }, 3.0, Fill(tint.shade(0.2), tint.shade(-0.3)));
    ui.paint.label(
        &format!("{:.0}%", progress * 100.0),
        vec2(column.right(), bar.centre().y),
        body(10.5, palette::light()).right(),
    );
    if ui.spot(area, Spot::Info) {
        ui.tip(area, vec![Tip::of(rule)]);
    }
}

/// A pile as a small stack with its count. A click lists its cards.
pub fn draw_chip(ui: &mut Ui, unit: Option<UnitId>, pile: &PileView, area: Rect) {
    let tint = badge::color(&pile.badge);
    let face = Rect::around(area.centre(), vec2(area.h * 0.72, area.h));
    if ui.spot(area, Spot::Pile(unit.unwrap_or(UnitId::hero(0)), PileName::Custom(pile.id))) {
        ui.paint.halo(face, 3.0, 8.0, palette::accent().alpha(0.7));
        let whose = unit.map(|unit| format!("{unit} · ")).unwrap_or_default();
        let text = format!("{} Click to see its cards.", pile.badge.text);
        ui.tip(
            area,
            vec![Tip::new(format!("{whose}{}", pile.badge.words()), text.trim()).defined_at(&pile.badge.origin)],
        );
    }
    for layer in [2.0, 0.0] {
        ui.paint.rounded(face.shifted(-layer, layer), 3.0, Fill(tint.shade(-0.55), tint.shade(-0.8)));
        ui.paint.outline(face.shifted(-layer, layer), 3.0, 1.0, tint.shade(-0.1 - layer * 0.15));
    }
    badge::emblem(&mut ui.paint, &pile.badge, face.at(0.5, 0.42), face.w * 0.7, tint.shade(0.45));
    ui.paint.label(&pile.cards.len().to_string(), face.at(1.25, 0.88), bold(10.5, Color::WHITE).right().shadowed());
}

fn draw_row(ui: &mut Ui, pile: &PileView, area: Rect) {
    ui.paint.panel(area, palette::edge());
    let head = rect(area.x + 4.0, area.y, 72.0, area.h);
    draw_chip(ui, None, pile, Rect::around(head.at(0.5, 0.38), Vec2::splat(CHIP)));
    ui.paint.label_in(&pile.badge.name, head.row(area.h - 30.0, 18.0), title(12.0, palette::accent()).centred());
    let size = vec2((area.h - 10.0) * 140.0 / 196.0, area.h - 10.0);
    let room = area.right() - head.right() - 8.0 - size.x;
    let pitch = (room / pile.cards.len().saturating_sub(1).max(1) as f32).min(size.x + 6.0);
    let mut read = None;
    for (place, shown) in pile.cards.iter().enumerate() {
        let at = rect(head.right() + pitch * place as f32, area.y + 5.0, size.x, size.y);
        card::face(&mut ui.paint, shown, at);
        if ui.spot(at, Spot::Pile(UnitId::hero(0), PileName::Custom(pile.id))) {
            read = Some((at, shown));
        }
    }
    if let Some((at, shown)) = read {
        let whole = Tip::new(format!("{} ({})", shown.name, shown.cost_words()), shown.plain_text());
        ui.tip(at, std::iter::once(whole).chain(Tip::of_card(shown)).collect());
    }
}
