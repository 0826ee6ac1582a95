//! The monsters' decks: a row for each, either side of the one place where cards are turned over.

use super::{FightScreen, aim};
use crate::client::anim::deck::{self, Reshuffle, Reveal};
use crate::client::art::card;
use crate::client::layout::{self, DeckRow, MOST_DECK_ROWS};
use crate::client::paint::{Affine2, Color, Painter, Rect, Vec2, scatter, vec2};
use crate::client::theme::{self, body, bold, title};
use crate::client::ui::{Spot, Tip, Ui};
use crate::model::UnitId;
use crate::play::view::{CardView, FightView, Happening, PileName, UnitView};
use lucide_icons::Icon;

const MOST_LAYERS: usize = 10;

/// The fallen keep their rows until room runs short. Past that, the rows follow `focus`.
fn listed(view: &FightView, focus: Option<UnitId>) -> Vec<&UnitView> {
    let mut units: Vec<&UnitView> = view.units.iter().filter(|unit| !unit.commanded).collect();
    if units.len() > 5 {
        units.retain(|unit| unit.alive || Some(unit.id) == focus);
    }
    let place = units.iter().position(|unit| Some(unit.id) == focus).unwrap_or(0);
    units.into_iter().skip((place + 1).saturating_sub(MOST_DECK_ROWS)).take(MOST_DECK_ROWS).collect()
}

pub fn draw(ui: &mut Ui, fight: &FightScreen, area: Rect) {
    let view = fight.view();
    let animation = &fight.animation;
    let pointed = ui.pointed_at().and_then(|spot| match spot {
        Spot::Pile(unit, _) => Some(unit),
        _ => aim::unit_at(view, spot),
    });
    let focus = animation.acting.or(pointed);
    let units = listed(view, focus);
    let rows: Vec<_> = (0..units.len()).map(|index| layout::deck_row(area, index, units.len())).collect();
    let active = layout::active_card(area);

    ui.paint.panel(area, theme::EDGE);
    ui.paint.label("Monster decks", vec2(area.centre().x, area.y + 17.0), title(14.0, theme::GOLD).centred());
    for (heading, x) in [("DECK", area.x + 48.0), ("DISCARD", area.right() - 51.0)] {
        ui.paint.label(heading, vec2(x, area.y + 18.0), bold(9.5, theme::MUTED).centred());
    }
    for (unit, row) in units.iter().zip(&rows) {
        let shuffling = matches!(animation.current(), Some((&Happening::Reshuffled(id), _)) if id == unit.id);
        draw_highlight(&mut ui.paint, row, animation.acting == Some(unit.id), focus == Some(unit.id), ui.time);
        ui.paint.faded(if unit.alive { 1.0 } else { 0.4 }, |paint| draw_row(paint, unit, row, shuffling));
        let deck_side = Rect { w: 92.0, ..row.area };
        if ui.spot(deck_side, Spot::Pile(unit.id, PileName::Draw)) {
            ui.tip(Rect { y: row.area.y, ..area }, super::units::tips(unit));
        }
        if ui.spot(row.discard, Spot::Pile(unit.id, PileName::Discard)) {
            ui.tip(Rect { y: row.area.y, ..area }, unit.discard.last().map(Tip::of_card).unwrap_or_default());
        }
    }
    draw_empty_place(&mut ui.paint, active, !animation.busy());

    let row_of = |id: UnitId| units.iter().zip(&rows).find(|(unit, _)| unit.id == id);
    if !animation.busy() {
        // With nobody pointed at, the place shows the intent that comes first.
        let first = units.iter().find(|unit| unit.alive && unit.intent.is_some());
        let studied = focus.and_then(row_of).map(|(unit, _)| unit).or(first);
        let next = studied.and_then(|unit| Some((&unit.intent.as_ref()?.card, format!("{} plays next", unit.id))));
        if let Some((shown, caption)) =
            next.or(studied.and_then(|unit| Some((unit.discard.last()?, "Last played".into()))))
        {
            card::face(&mut ui.paint, shown, active);
            ui.paint.pill(&caption, active.at(0.5, 1.0) - vec2(0.0, 3.0), 9.5, theme::MOON);
            if ui.spot(active, Spot::Info) {
                ui.tip(area, Tip::of_card(shown));
            }
        } else if ui.spot(active, Spot::Info) {
            ui.tip(area, vec![Tip::new("Monster decks", "Click a deck or a discard pile to read its cards.")]);
        }
        return;
    }
    let in_flight = matches!(animation.current(), Some((Happening::Revealed { .. } | Happening::Resolved { .. }, _)));
    if let Some((_, resting)) = animation.revealed.iter().rev().nth(usize::from(in_flight)) {
        card::face(&mut ui.paint, resting, active);
    }
    match (animation.current(), animation.revealed.last()) {
        (Some((Happening::Revealed { unit, card, .. }, time)), _) => {
            draw_reveal(&mut ui.paint, card, row_of(*unit).map_or(active, |(_, row)| row.deck), active, time);
        }
        (Some((&Happening::Resolved { unit, discarded }, time)), Some((_, shown))) => {
            let travel = deck::discard_travel(time);
            let pile = row_of(unit).filter(|_| discarded);
            let goal = pile.map_or(active, |(_, row)| upright(row.discard));
            let opacity = if pile.is_some() { 1.0 } else { 1.0 - travel };
            ui.paint.faded(opacity, |paint| card::face(paint, shown, active.lerp(goal, travel)));
        }
        (Some((&Happening::Reshuffled(unit), time)), _) => {
            if let Some((unit, row)) = row_of(unit) {
                draw_reshuffle(&mut ui.paint, unit, row, active, time);
            }
        }
        _ => {}
    }
}

/// A card's shape at the height of `area`.
fn upright(area: Rect) -> Rect {
    Rect::around(area.centre(), vec2(area.h * 2.0 / 3.0, area.h))
}

fn draw_highlight(paint: &mut Painter, row: &DeckRow, acting: bool, focused: bool, time: f32) {
    if acting {
        paint.halo(row.area, 7.0, 9.0, theme::HARM.alpha(0.55 + 0.15 * (time * 5.0).sin()));
        paint.rounded(row.area, 7.0, theme::BLOOD.alpha(0.3));
        paint.outline(row.area, 7.0, 1.3, theme::HARM);
    } else {
        paint.rounded(row.area, 7.0, theme::EDGE.alpha(if focused { 0.6 } else { 0.14 }));
    }
}

fn draw_row(paint: &mut Painter, unit: &UnitView, row: &DeckRow, shuffling: bool) {
    let roomy = row.label.w > 60.0;
    if roomy {
        let label = format!("{} {}", unit.id, unit.name);
        let style = bold(11.5, theme::TEXT);
        // A long name takes two lines of smaller letters.
        let is_long = paint.text_width(&label, style) * 0.9 > row.label.w;
        paint.text(&label, row.label, bold(if is_long { 9.5 } else { 10.3 }, theme::TEXT));
    } else {
        paint.label_in(&unit.id.to_string(), row.label, bold(11.5, theme::TEXT));
    }
    let layers = unit.draw.len().min(MOST_LAYERS);
    let offset = vec2(0.011, -0.007) * row.deck.h;
    if layers == 0 {
        paint.outline(row.deck, 4.0, 1.0, theme::MUTED.alpha(0.5));
    }
    for layer in 0..layers {
        let place = row.deck.shifted(offset.x * layer as f32, offset.y * layer as f32);
        if layer + 1 == layers {
            card::monster_back(paint, place)
        } else {
            card::plain_back(paint, place, theme::BLOOD)
        }
    }
    if unit.alive {
        paint.label_in(
            &unit.draw.len().to_string(),
            row.count,
            title(if roomy { 17.0 } else { 13.0 }, theme::MOON).centred(),
        );
    } else {
        paint.icon(Icon::Skull, row.count.centre(), 17.0, theme::TEXT);
    }
    match unit.discard.last().filter(|_| !shuffling) {
        Some(top) => card::token(paint, top, row.discard),
        None => paint.outline(row.discard, 5.0, 1.0, theme::MUTED.alpha(0.5)),
    }
}

fn draw_empty_place(paint: &mut Painter, area: Rect, explained: bool) {
    paint.rounded(area, 10.0, theme::NIGHT.mix(theme::PANEL, 0.3));
    paint.outline(area, 10.0, 1.0, theme::EDGE);
    let centre = area.at(0.5, 0.42);
    paint.glow(centre, Vec2::splat(90.0), theme::MOON.alpha(0.14));
    paint.ring(centre, Vec2::splat(52.0), 1.0, theme::EDGE);
    paint.icon(Icon::MoonStar, centre, 58.0, theme::EDGE.shade(0.15));
    if explained {
        let words = area.pad(22.0, 0.0).row(200.0, 60.0);
        paint.text(
            "Each monster turns over a card here when you end your turn.",
            words,
            body(12.5, theme::MUTED).centred(),
        );
    }
}

fn draw_reveal(paint: &mut Painter, shown: &CardView, deck: Rect, active: Rect, time: f32) {
    let reveal = Reveal::at(time);
    let size = deck.lerp(active, reveal.travel).size();
    let centre = deck.lerp(active, reveal.travel).centre();
    // The near edge dips as the card turns, which reads as depth.
    let lift = reveal.turn.sin();
    let width = reveal.turn.cos().abs().max(0.02);
    let tilt = 0.07 * lift * if reveal.face_up() { -1.0 } else { 1.0 };
    let turned = Affine2::from_cols(vec2(width, tilt), vec2(0.0, 1.0), centre);
    paint.with(turned, |paint| {
        let area = Rect::around(Vec2::ZERO, size);
        if reveal.face_up() {
            card::face(paint, shown, area)
        } else {
            card::monster_back(paint, area)
        }
        paint.rounded(area, 10.0, Color::BLACK.alpha(0.3 * lift));
    });
}

/// The discards gather in the active place, where there is room to see them shaken.
fn draw_reshuffle(paint: &mut Painter, unit: &UnitView, row: &DeckRow, active: Rect, time: f32) {
    let pose = Reshuffle::at(time);
    let middle = Rect::around(active.centre(), active.size() * 0.56);
    let pile = upright(row.discard).lerp(middle, pose.gathered).lerp(row.deck, pose.travel);
    let loose = (pose.gathered * std::f32::consts::PI).sin();
    for layer in 0..unit.discard.len().clamp(2, 6) as i32 {
        let side = if layer % 2 == 0 { 1.0 } else { -1.0 };
        let strewn = (vec2(scatter(layer, 1), scatter(layer, 2)) - 0.5) * loose * 0.9;
        let offset = (strewn + vec2(side * pose.shake * 0.26, -0.014 * layer as f32)) * pile.size();
        let angle = (scatter(layer, 3) - 0.5) * loose + side * pose.shake * 0.14;
        paint.with(Affine2::from_angle_translation(angle, pile.centre() + offset), |paint| {
            card::monster_back(paint, Rect::around(Vec2::ZERO, pile.size()));
        });
    }
    let ink = theme::MOON.alpha(pose.gathered * (1.0 - pose.travel));
    paint.label(&format!("{} reshuffles", unit.id), active.at(0.5, 0.89), bold(13.0, ink).centred());
}
