//! Units in the arena: figures in motion, their bars and badges, and what a preview would do to them.

use super::FightScreen;
use crate::client::anim::sparks::{Anchor, Form};
use crate::client::anim::{FADE, STEP, WIND_UP, ease_out, phase};
use crate::client::arena::Arena;
use crate::client::ui::Tip;
use crate::draw::art::{badge, figure};
use crate::draw::paint::{Color, Painter, Rect, Vec2, bold, rect, vec2};
use crate::draw::palette;
use crate::model::UnitId;
use crate::play::view::{Happening, IntentView, UnitView};
use lucide_icons::Icon;
use std::f32::consts::PI;

/// Squares smaller than this have no room for words.
const LEGIBLE: f32 = 26.0;

/// A unit at this instant.
struct Stance {
    square: Rect,
    /// Moves the figure, and leaves its bar in place.
    lean: Vec2,
    presence: f32,
    flash: f32,
    /// The HP that is still draining from its bar.
    draining: f32,
    stature: f32,
}

fn stance(fight: &FightScreen, arena: &Arena, id: UnitId) -> Option<Stance> {
    let square = arena.unit(id)?;
    let mut stance = Stance {
        square,
        lean: Vec2::ZERO,
        presence: 1.0,
        flash: 0.0,
        draining: 0.0,
        stature: arena.stature(arena.view.unit(id)?),
    };
    match fight.animation.current() {
        Some((&Happening::Moved { unit, from, teleported: false, .. }, time)) if unit == id => {
            stance.square = arena.unit_on(id, from)?.lerp(square, phase(time, 0.0, STEP));
            stance.lean.y = -(phase(time, 0.0, STEP) * PI).sin() * square.h * 0.1;
        }
        Some((&Happening::Moved { unit, .. }, time)) if unit == id => stance.presence = phase(time, 0.0, FADE),
        Some((Happening::Spawned(unit), time)) if unit.id == id => stance.presence = phase(time, 0.0, FADE),
        Some((&(Happening::Died(unit) | Happening::Left(unit)), time)) if unit == id => {
            stance.presence = 1.0 - phase(time, 0.0, FADE);
        }
        Some((&Happening::Hit { source: Some(source), target, attack: true, .. }, time)) if source == id => {
            let towards = arena.unit(target).map_or(Vec2::ZERO, |other| other.centre() - square.centre());
            let reach = phase(time, 0.0, WIND_UP).powi(2) - ease_out(phase(time, WIND_UP, 0.2));
            stance.lean = towards.normalize_or_zero() * reach * square.w * 0.42;
        }
        _ => {}
    }
    for spark in fight.animation.sparks.iter().filter(|spark| spark.at == Anchor::Unit(id)) {
        if let Form::Wound(lost) = spark.form {
            let sting = 1.0 - phase(spark.age, 0.0, 0.28);
            stance.flash = stance.flash.max(sting * 0.85);
            stance.lean.x += (spark.age * 70.0).sin() * sting * square.w * 0.08;
            stance.draining += lost as f32 * (1.0 - spark.progress().powi(2));
        }
    }
    Some(stance)
}

pub fn draw(paint: &mut Painter, fight: &FightScreen, arena: &Arena, time: f32, is_calm: bool) {
    let living = arena.view.units.iter().filter(|unit| unit.alive);
    let mut standing: Vec<_> = living.filter_map(|unit| Some((unit, stance(fight, arena, unit.id)?))).collect();
    for (_, stance) in standing.iter_mut().filter(|_| is_calm) {
        (stance.lean, stance.flash) = (Vec2::ZERO, 0.0);
    }
    standing.sort_by(|a, b| a.1.square.y.total_cmp(&b.1.square.y));
    for (unit, stance) in &standing {
        let chosen = fight.animation.acting.unwrap_or(fight.hero) == unit.id;
        paint.faded(stance.presence, |paint| draw_figure(paint, unit, stance, chosen, time));
    }
    for (unit, stance) in &standing {
        let impact = fight.impacts().find(|(impact, _)| impact.unit == unit.id);
        let loss = stance.draining + impact.map_or(0.0, |(impact, _)| impact.hp as f32);
        paint.faded(stance.presence, |paint| match arena.board {
            Some(_) => draw_board_plate(paint, unit, stance.square, loss),
            None => draw_stage_plate(paint, unit, stance, loss, arena.is_crowded(unit.id.side)),
        });
    }
}

fn draw_figure(paint: &mut Painter, unit: &UnitView, stance: &Stance, chosen: bool, time: f32) {
    let size = stance.square.w;
    let feet = stance.square.at(0.5, 0.76);
    let tint = if chosen && unit.commanded { palette::accent() } else { palette::of_side(unit.id.side) };
    paint.glow(feet - vec2(0.0, size * 0.25), Vec2::splat(size * 0.8), tint.alpha(if chosen { 0.55 } else { 0.28 }));
    paint.ellipse(feet, vec2(0.38, 0.14) * size, Color::BLACK.alpha(0.45));
    paint.ring(feet, vec2(0.4, 0.15) * size, if chosen { 2.2 } else { 1.3 }, tint.alpha(0.9));
    if chosen && unit.commanded {
        paint.ring(feet, vec2(0.48, 0.2) * size, 1.2, tint.alpha(0.9));
    }
    let breath = if chosen { 1.0 + 0.025 * (time * 3.0).sin() } else { 1.0 };
    let body = vec2(1.0, breath * (0.6 + 0.4 * stance.presence)) * size * 1.1 * stance.stature;
    let area = Rect::around(feet + stance.lean - vec2(0.0, body.y * 0.43), body);
    figure::draw(paint, unit, area, stance.flash);
}

fn draw_board_plate(paint: &mut Painter, unit: &UnitView, square: Rect, loss: f32) {
    let size = square.w;
    let height = if size < LEGIBLE { size * 0.14 } else { (size * 0.19).clamp(9.0, 12.0) };
    let tag = if size < 36.0 { 0.0 } else { 8.0 + 6.0 * (unit.id.to_string().len() as f32 - 0.3) };
    let plate = rect(square.x + 2.0, square.bottom() - height - 1.0, size - 4.0, height);
    if tag > 0.0 {
        paint.rounded(plate.inset(-1.0), 3.5, palette::background());
        let style = bold(9.0, palette::of_side(unit.id.side).shade(0.6)).centred();
        paint.label(&unit.id.to_string(), vec2(plate.x + tag / 2.0, plate.centre().y), style);
    }
    badge::health_bar(paint, unit, rect(plate.x + tag, plate.y, plate.w - tag, height), loss);
    if size < LEGIBLE {
        return;
    }
    let medal = (size * 0.3).clamp(12.0, 20.0);
    if unit.block > 0 {
        badge::shield(paint, unit.block, vec2(square.x + medal * 0.55, plate.y - medal * 0.7), medal * 1.1);
    }
    for (index, status) in unit.statuses.iter().take(3).enumerate() {
        let place =
            rect(square.right() - medal * 0.8, plate.y - (medal + 1.0) * (index + 1) as f32 - 1.0, medal, medal);
        if index == 2 && unit.statuses.len() > 3 {
            paint.pill(&format!("+{}", unit.statuses.len() - 2), place.centre(), 8.0, palette::light());
        } else {
            badge::draw(paint, status, place);
        }
    }
    if let Some(intent) = &unit.intent {
        draw_intent(paint, intent, square.at(0.5, -0.22), medal * 0.8);
    }
}

/// In a crowd the name and the statuses have one line each.
fn draw_stage_plate(paint: &mut Painter, unit: &UnitView, stance: &Stance, loss: f32, is_crowded: bool) {
    let square = stance.square;
    let bar = rect(square.x + 6.0, square.y + square.h * 0.95, square.w - 12.0, 13.0);
    badge::health_bar(paint, unit, bar, loss);
    if unit.block > 0 {
        badge::shield(paint, unit.block, bar.at(0.0, -0.9), 22.0);
    }
    let name = if unit.commanded { unit.name.clone() } else { format!("{} {}", unit.id, unit.name) };
    let style = bold(12.0, palette::text()).centred().shadowed();
    let lines = if !is_crowded && paint.text_width(&name, style) > square.w + 6.0 { 30.0 } else { 17.0 };
    let caption = rect(square.x - 4.0, bar.bottom() + 3.0, square.w + 8.0, lines);
    paint.text(&name, caption, style);
    let pitch = (square.w / unit.statuses.len().max(1) as f32)
        .clamp(if is_crowded { 14.0 } else { 20.0 }, if is_crowded { 22.0 } else { 27.0 });
    let per_row = ((square.w + 8.0) / pitch).max(1.0) as usize;
    for (row, statuses) in unit.statuses.chunks(per_row).take(if is_crowded { 1 } else { 2 }).enumerate() {
        for (index, status) in statuses.iter().enumerate() {
            let offset = vec2(index as f32 - (statuses.len() - 1) as f32 / 2.0, row as f32 + 0.5) * pitch;
            badge::draw(paint, status, Rect::around(caption.at(0.5, 1.0) + offset, Vec2::splat(pitch * 0.84)));
        }
    }
    if let Some(intent) = &unit.intent {
        let head = square.at(0.5, 0.76 - stance.stature);
        draw_intent(paint, intent, head - vec2(0.0, 20.0), (square.w * 0.2).clamp(14.0, 22.0));
    }
}

fn draw_intent(paint: &mut Painter, intent: &IntentView, centre: Vec2, size: f32) {
    let signs = [
        (intent.blocks, Icon::Shield, palette::block()),
        (intent.buffs, Icon::ChevronsUp, palette::accent()),
        (intent.debuffs, Icon::ChevronsDown, palette::magic()),
        (intent.summons, Icon::Users, palette::good()),
        (intent.attack.is_some(), Icon::Sword, palette::harm()),
    ];
    let mut signs: Vec<_> = signs.into_iter().filter(|sign| sign.0).collect();
    if signs.is_empty() {
        signs.push((true, Icon::Ellipsis, palette::light()));
    }
    let damage = match intent.attack {
        Some((damage, 1)) => damage.to_string(),
        Some((damage, hits)) => format!("{damage}×{hits}"),
        None => String::new(),
    };
    let style = bold(size * 0.85, Color::WHITE);
    let width = signs.len() as f32 * size * 1.1 + paint.text_width(&damage, style);
    let lozenge = Rect::around(centre, vec2(width + size * 0.7, size * 1.45));
    paint.rounded(lozenge, size, palette::background().alpha(0.85));
    paint.outline(lozenge, size, 1.2, signs.last().map_or(palette::light(), |sign| sign.2).alpha(0.7));
    let mut pen = centre - vec2(width / 2.0, 0.0);
    for (_, icon, color) in signs {
        paint.icon(icon, pen + vec2(size * 0.5, 0.0), size, color);
        pen.x += size * 1.1;
    }
    paint.label(&damage, pen, style);
}

pub fn tips(unit: &UnitView) -> Vec<Tip> {
    let block = if unit.block > 0 { format!(", {} block", unit.block) } else { String::new() };
    let about = format!("{} of {} HP{block}. {}", unit.hp, unit.max_hp, unit.text);
    let mut tips = vec![Tip::new(format!("{} · {}", unit.id, unit.name), about).defined_at(&unit.origin)];
    if let Some(next) = unit.next_card() {
        tips.push(
            Tip::new(format!("Next: {}", next.name), next.plain_text())
                .colored(palette::harm())
                .defined_at(&next.origin),
        );
        tips.extend(Tip::of_workings(next));
    }
    tips.extend(unit.resources.iter().chain(&unit.statuses).map(Tip::of));
    tips.extend(unit.piles.iter().map(|pile| Tip::of(&pile.badge)));
    tips
}
