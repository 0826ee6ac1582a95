//! The monsters' decks: a row for each, either side of the one place where cards are turned over.

use super::FightScreen;
use super::outlook::pointed_unit;
use crate::client::anim::deck::{self, Reshuffle, Reveal};
use crate::client::layout::{self, DeckRow, FightLayout};
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::{backs, card};
use crate::draw::paint::{Affine2, Color, Painter, Rect, Vec2, body, bold, rect, scatter, title, vec2};
use crate::draw::palette;
use crate::model::UnitId;
use crate::play::view::{CardView, Happening, PileName, UnitView};
use lucide_icons::Icon;

const MOST_LAYERS: usize = 10;

/// The fallen keep their rows until room runs short.
fn listed(fight: &FightScreen) -> Vec<&UnitView> {
    let mut units: Vec<&UnitView> = fight.view().units.iter().filter(|unit| !unit.commanded).collect();
    if units.len() > 5 {
        units.retain(|unit| unit.alive || Some(unit.id) == fight.animation.acting);
    }
    units
}

/// The row that was scrolled to, unless that hides the monster that is acting, or is pointed at on the board.
fn scrolled(fight: &FightScreen, pointed: Option<Spot>, most: usize) -> usize {
    let units = listed(fight);
    let focus =
        fight.animation.acting.or(pointed_unit(fight.view(), pointed.filter(|spot| !matches!(spot, Spot::Pile(..)))));
    let place = units.iter().position(|unit| Some(unit.id) == focus);
    let first = fight.first_deck.min(units.len().saturating_sub(most));
    place.map_or(first, |place| first.clamp((place + 1).saturating_sub(most), place))
}

/// As `scrolled`, for the panel as it was last drawn.
pub fn first_row(fight: &FightScreen, ui: &Ui) -> usize {
    let area = ui.area_of(Spot::DeckRows(0)).or(FightLayout::new(ui.screen).decks_and_log(0.0).0);
    area.map_or(0, |area| scrolled(fight, ui.pointed_at(), layout::most_deck_rows(area)))
}

fn draw_heading(ui: &mut Ui, area: Rect, shown: std::ops::Range<usize>, count: usize, has_decks: bool) {
    let [middle, left, right] =
        if has_decks { ["Monster decks", "DECK", "DISCARD"] } else { ["Monster moves", "MOVES", "LAST"] };
    let heading = rect(area.x + 100.0, area.y + 4.0, area.w - 200.0, 26.0);
    let words = if shown.len() < count {
        format!("Monsters {}–{} of {count}", shown.start + 1, shown.end)
    } else {
        middle.into()
    };
    ui.paint.label_in(&words, heading.pad(24.0, 0.0), title(14.0, palette::accent()).centred());
    let turns = [
        (-1, 0.0, Icon::ChevronUp, "Earlier", shown.start > 0),
        (1, 1.0, Icon::ChevronDown, "Later", shown.end < count),
    ];
    for (way, side, icon, name, _) in turns.into_iter().filter(|turn| turn.4) {
        let button = Rect::around(heading.pad(10.0, 0.0).at(side, 0.5), Vec2::splat(24.0));
        ui.icon_button(
            button,
            icon,
            palette::light(),
            Spot::DeckRows(way * shown.len() as i32),
            Tip::new(name, "The wheel scrolls too."),
        );
    }
    for (words, x) in [(left, area.x + 48.0), (right, area.right() - 51.0)] {
        ui.paint.label_in(
            words,
            Rect::around(vec2(x, area.y + 18.0), vec2(84.0, 10.0)),
            bold(9.5, palette::muted()).centred(),
        );
    }
}

pub fn draw(ui: &mut Ui, fight: &FightScreen, area: Rect) {
    let animation = &fight.animation;
    let focus = animation.acting.or(pointed_unit(fight.view(), ui.hovered()));
    let all = listed(fight);
    let most = layout::most_deck_rows(area);
    let first = scrolled(fight, ui.hovered(), most);
    let units = &all[first..all.len().min(first + most)];
    let rows: Vec<_> = (0..units.len()).map(|index| layout::deck_row(area, index, units.len())).collect();
    let (active, time) = (layout::active_card(area), ui.sway());

    ui.paint.panel(area, palette::edge());
    ui.spot(area, Spot::DeckRows(0));
    draw_heading(ui, area, first..first + units.len(), all.len(), all.iter().any(|unit| unit.has_deck));
    for (unit, row) in units.iter().zip(&rows) {
        let shuffling = matches!(animation.current(), Some((&Happening::Reshuffled(id), _)) if id == unit.id);
        draw_highlight(&mut ui.paint, row, animation.acting == Some(unit.id), focus == Some(unit.id), time);
        ui.paint.faded(if unit.alive { 1.0 } else { 0.4 }, |paint| draw_row(paint, unit, row, shuffling));
        let deck_side = Rect { w: 92.0, ..row.area };
        if ui.spot(deck_side, Spot::Pile(unit.id, PileName::Draw)) {
            let tips = super::units::tips(unit).into_iter().chain(fight.outlook.threat_tips(fight.view()));
            ui.tip_above(ui.screen.at(1.0, 1.0) - 8.0, tips.collect());
        }
        if ui.spot(row.discard, Spot::Pile(unit.id, PileName::Discard)) {
            ui.tip(Rect { y: row.area.y, ..area }, unit.discard.last().map(Tip::of_card).unwrap_or_default());
        }
    }
    draw_empty_place(&mut ui.paint, active, !animation.busy());

    let row_of = |id: UnitId| units.iter().zip(&rows).find(|(unit, _)| unit.id == id);
    if !animation.busy() {
        // With nobody pointed at, the place shows the intent that comes first.
        let first = units.iter().find(|unit| unit.alive && unit.next_card().is_some());
        let studied = focus.and_then(row_of).map(|(unit, _)| unit).or(first);
        let next = studied.and_then(|unit| Some((unit.next_card()?, format!("{} plays next", unit.id))));
        if let Some((shown, caption)) =
            next.or(studied.and_then(|unit| Some((unit.discard.last()?, "Last played".into()))))
        {
            card::face(&mut ui.paint, shown, active);
            ui.paint.pill(&caption, active.at(0.5, 1.0) - vec2(0.0, 3.0), 9.5, palette::light());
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
        (Some((Happening::Revealed { .. } | Happening::Resolved { .. }, _)), Some((_, shown)))
            if ui.settings.reduced_motion =>
        {
            card::face(&mut ui.paint, shown, active)
        }
        _ if ui.settings.reduced_motion => {}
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
        paint.halo(row.area, 7.0, 9.0, palette::harm().alpha(0.55 + 0.15 * (time * 5.0).sin()));
        paint.rounded(row.area, 7.0, palette::enemy().alpha(0.3));
        paint.outline(row.area, 7.0, 1.3, palette::harm());
    } else {
        paint.rounded(row.area, 7.0, palette::edge().alpha(if focused { 0.6 } else { 0.14 }));
    }
}

fn draw_row(paint: &mut Painter, unit: &UnitView, row: &DeckRow, shuffling: bool) {
    let roomy = row.label.w > 60.0;
    if roomy {
        let label = format!("{} {}", unit.id, unit.name);
        let style = bold(11.5, palette::text());
        // A long name takes two lines of smaller letters.
        let is_long = paint.text_width(&label, style) * 0.9 > row.label.w;
        paint.text(&label, row.label, bold(if is_long { 9.5 } else { 10.3 }, palette::text()));
    } else {
        paint.label_in(&unit.id.to_string(), row.label, bold(11.5, palette::text()));
    }
    let layers = unit.draw.len().min(MOST_LAYERS);
    let offset = vec2(0.011, -0.007) * row.deck.h;
    if layers == 0 {
        paint.outline(row.deck, 4.0, 1.0, palette::muted().alpha(0.5));
    }
    for layer in 0..layers {
        let place = row.deck.shifted(offset.x * layer as f32, offset.y * layer as f32);
        match unit.next_card().filter(|_| unit.has_deck && unit.known_on_top > 0) {
            _ if layer + 1 < layers => backs::under_monsters(paint, place),
            Some(known) => {
                paint.halo(place, 3.0, 6.0, palette::accent());
                card::face(paint, known, place)
            }
            None => backs::of_monster(paint, place),
        }
    }
    if unit.alive {
        paint.label_in(
            &unit.draw.len().to_string(),
            row.count,
            title(if roomy { 17.0 } else { 13.0 }, palette::light()).centred(),
        );
    } else {
        paint.icon(Icon::Skull, row.count.centre(), 17.0, palette::text());
    }
    match unit.discard.last().filter(|_| !shuffling) {
        Some(top) => card::token(paint, top, row.discard),
        None => paint.outline(row.discard, 5.0, 1.0, palette::muted().alpha(0.5)),
    }
}

fn draw_empty_place(paint: &mut Painter, area: Rect, explained: bool) {
    paint.rounded(area, 10.0, palette::background().mix(palette::panel(), 0.3));
    paint.outline(area, 10.0, 1.0, palette::edge());
    let centre = area.at(0.5, 0.42);
    paint.faded(0.45, |paint| {
        backs::of_monster(paint, Rect::around(centre - vec2(0.0, area.h * 0.05), area.size() * 0.45))
    });
    if explained {
        let words = area.pad(area.w * 0.09, 0.0).row(area.h * 0.66, area.h * 0.28);
        paint.text(
            "Each monster turns over a card here when you end your turn.",
            words,
            body(12.5, palette::muted()).centred(),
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
            backs::of_monster(paint, area)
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
            backs::of_monster(paint, Rect::around(Vec2::ZERO, pile.size()));
        });
    }
    let ink = palette::light().alpha(pose.gathered * (1.0 - pose.travel));
    paint.label(&format!("{} reshuffles", unit.id), active.at(0.5, 0.89), bold(13.0, ink).centred());
}
