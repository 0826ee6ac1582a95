//! The chosen hero's hand, energy and piles.

use super::FightScreen;
use super::aim::Tool;
use crate::client::hint::{Hint, marks};
use crate::client::layout::{self, FightLayout, Pose};
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::card::CARD;
use crate::draw::art::{backs, badge, card, figure};
use crate::draw::paint::{Affine2, Painter, Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::model::Command;
use crate::play::view::{AimKind, CardView, PileName, UnitView};
use lucide_icons::Icon;

fn is_armed(fight: &FightScreen, card: &CardView) -> bool {
    card.copy.is_some() && card.copy.map(Tool::Card) == fight.armed
}

pub fn advance(fight: &mut FightScreen, ui: &Ui, seconds: f32) {
    let layout = FightLayout::new(ui.screen);
    let hand = fight.animation.view.unit(fight.hero).map_or(&[][..], |hero| &hero.hand);
    let pointed = ui.pointed_at();
    let is_read =
        |card: &CardView| !is_armed(fight, card) && card.copy.is_some_and(|copy| pointed == Some(Spot::Card(copy)));
    let read = hand.iter().position(is_read);
    let goal = |(index, card)| {
        let resting = layout::fan(layout.hand, index, hand.len());
        let pose = if is_armed(fight, card) {
            Pose { centre: vec2(resting.centre.x, layout.hand.y + 103.0), angle: 0.0, scale: 1.06 }
        } else if read == Some(index) {
            layout::lifted(layout.hand, resting)
        } else if let Some(read) = read {
            layout::making_way(layout.hand, index, hand.len(), read)
        } else {
            resting
        };
        (card, pose)
    };
    let wanted = hand.iter().enumerate().map(goal).collect();
    let on = |pile: Rect| Pose { centre: pile.centre(), angle: 0.0, scale: 0.34 };
    fight.hand.advance(seconds, wanted, on(layout.draw), on(layout.discard));
}

pub fn draw(ui: &mut Ui, fight: &FightScreen, layout: &FightLayout, hint: Option<&Hint>) {
    let Some(hero) = fight.view().unit(fight.hero) else { return };
    draw_energy(ui, hero, layout.energy);
    draw_pile(ui, hero, PileName::Draw, layout.draw);
    draw_pile(ui, hero, PileName::Discard, layout.discard);
    draw_pile(ui, hero, PileName::Exhaust, layout.exhaust);

    let held = &fight.hand.held;
    let mut raised = Vec::new();
    for (index, (shown, pose)) in held.iter().enumerate() {
        let resting = layout::fan(layout.hand, index, held.len());
        let hovered = shown.copy.is_some_and(|copy| ui.spot(resting.bounds(), Spot::Card(copy)));
        if hovered && fight.armed.is_none() {
            let refusal = shown.refusal.iter().map(|why| Tip::new("Cannot be played", why).colored(palette::harm()));
            let unreached =
                fight.aiming.as_ref().filter(|aiming| aiming.reach.targets.is_empty() && shown.aim != AimKind::Nothing);
            let unreached = unreached
                .filter(|_| shown.refusal.is_none())
                .map(|_| Tip::new("No target is in range.", "").colored(palette::harm()));
            ui.tip(
                layout::lifted(layout.hand, resting).bounds(),
                refusal.chain(unreached).chain(Tip::of_card(shown)).collect(),
            );
        }
        // The numbers against the target under the pointer.
        if let Some(aimed) =
            fight.preview().and_then(|preview| preview.card.as_ref()).filter(|_| is_armed(fight, shown))
        {
            ui.tip(pose.bounds(), Tip::of_workings(aimed).collect());
        }
        if hovered || is_armed(fight, shown) {
            raised.push(index);
        } else {
            draw_card(&mut ui.paint, fight, shown, *pose, Some(index), hint);
        }
    }
    for (shown, pose) in &fight.hand.leaving {
        draw_card(&mut ui.paint, fight, shown, *pose, None, None);
    }
    for index in raised {
        let (shown, pose) = &held[index];
        if is_armed(fight, shown) && ui.pointer.y < layout.hand.y {
            draw_tether(&mut ui.paint, pose.bounds().at(0.5, 0.0), ui.pointer, fight.preview().is_some());
        }
        draw_card(&mut ui.paint, fight, shown, *pose, Some(index), hint);
    }
}

fn draw_card(
    paint: &mut Painter,
    fight: &FightScreen,
    shown: &CardView,
    pose: Pose,
    place: Option<usize>,
    hint: Option<&Hint>,
) {
    let is_aimed = fight.aiming.as_ref().is_some_and(|aiming| Some(aiming.tool) == shown.copy.map(Tool::Card));
    let worked_out = fight.preview().and_then(|preview| preview.card.as_ref()).filter(|_| is_aimed);
    paint.with(Affine2::from_scale_angle_translation(Vec2::splat(pose.scale), pose.angle, pose.centre), |paint| {
        let area = Rect::around(Vec2::ZERO, CARD);
        if is_aimed && shown.refusal.is_none() {
            paint.halo(area, 10.0, 13.0, palette::accent());
        }
        card::face(paint, worked_out.unwrap_or(shown), area);
        if shown.refusal.is_some() && place.is_some() {
            paint.rounded(area, 10.0, palette::background().alpha(if is_aimed { 0.15 } else { 0.4 }));
        }
        let plays_it = |step| matches!(step, Command::Play { card, .. } if Some(card) == shown.copy);
        if let Some(numbers) = hint.and_then(|hint| hint.numbers(plays_it)) {
            paint.outline(area, 10.0, 2.5, palette::hint());
            marks::number(paint, &numbers, area.at(0.85, 0.27), 15.0);
        }
        if let Some(place @ 0..10) = place {
            paint.pill(&((place + 1) % 10).to_string(), area.at(0.5, 0.995), 7.5, palette::muted());
        }
    });
}

/// An arc of beads from the armed card to the pointer.
fn draw_tether(paint: &mut Painter, from: Vec2, to: Vec2, valid: bool) {
    let bend = vec2(from.x, to.y.min(from.y - 40.0));
    let color = if valid { palette::accent() } else { palette::light().alpha(0.7) };
    let beads = (from.distance(to) / 17.0) as usize + 2;
    for t in (0..beads).map(|bead| bead as f32 / beads as f32) {
        let at = from.lerp(bend, t).lerp(bend.lerp(to, t), t);
        if at.distance(to) > 22.0 {
            paint.disc(at, 3.0 + 1.6 * t, palette::background().alpha(0.6));
            paint.disc(at, 1.8 + 1.6 * t, color);
        }
    }
}

fn draw_energy(ui: &mut Ui, hero: &UnitView, area: Rect) {
    let tint = if hero.energy > 0 { palette::accent() } else { palette::muted().shade(-0.3) };
    ui.paint.glow(area.centre(), area.size() * 0.85, tint.alpha(0.5));
    badge::orb(&mut ui.paint, area.centre(), 34.0, tint);
    ui.paint.label_in(
        &hero.energy.to_string(),
        area.inset(12.0).shifted(0.0, -4.0),
        title(32.0, palette::text()).centred().shadowed(),
    );
    ui.paint.label("ENERGY", area.at(0.5, 0.74), bold(8.5, tint.shade(0.6)).centred());
    if ui.spot(area, Spot::Info) {
        ui.tip(area, vec![Tip::new("Energy", format!("What {} has left to spend this turn.", hero.name))]);
    }
    let pitch = (190.0 / hero.resources.len() as f32).min(54.0);
    for (index, resource) in hero.resources.iter().enumerate() {
        let place = rect(area.right() + 2.0, area.y + pitch * index as f32, 40.0, pitch);
        badge::resource(&mut ui.paint, resource, place.at(0.5, 0.33), pitch * 0.31);
        let style = bold(8.5, badge::color(resource).shade(0.5)).centred().shadowed();
        ui.paint.label_in(&resource.name.to_uppercase(), place.row(pitch * 0.72, 10.0), style);
        if ui.spot(place, Spot::Info) {
            ui.tip(place, vec![Tip::of(resource)]);
        }
    }
}

fn draw_pile(ui: &mut Ui, hero: &UnitView, pile: PileName, area: Rect) {
    let (name, count, icon) = match pile {
        PileName::Discard => ("Discard", hero.discard.len(), Icon::Archive),
        PileName::Exhaust => ("Exhaust", hero.exhaust.len(), Icon::Flame),
        _ => ("Draw", hero.draw.len(), Icon::Layers),
    };
    if ui.spot(area, Spot::Pile(hero.id, pile)) {
        ui.paint.halo(area, 4.0, 12.0, palette::accent().alpha(0.6));
    }
    let paint = &mut ui.paint;
    if count == 0 {
        paint.outline(area, 4.0, 1.0, palette::edge());
        paint.icon(icon, area.centre(), 24.0, palette::edge());
    }
    for layer in 0..count.min(4) {
        let place = area.shifted(layer as f32 * 1.5, layer as f32 * -1.5);
        if pile == PileName::Draw {
            backs::of_hero(paint, place, figure::color(hero));
        } else {
            backs::plain(paint, place, figure::color(hero));
            paint.icon(icon, place.centre(), 24.0, figure::color(hero).shade(0.5));
        }
    }
    paint.label(
        &format!("{name} {count}"),
        area.at(0.5, 1.0) + vec2(0.0, 13.0),
        body(12.0, palette::muted().shade(0.3)).centred().shadowed(),
    );
}
