//! A plate for each hero, down the left side.

use super::aim::Tool;
use super::{FightScreen, outlook, table, units};
use crate::client::hint::{Hint, marks};
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::{badge, figure};
use crate::draw::paint::{Fill, Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::model::Command;
use crate::play::view::UnitView;
use lucide_icons::Icon;

const HEAD: f32 = 68.0;
const ROW: f32 = 28.0;
const PER_ROW: usize = 6;
const FLASK: f32 = 40.0;
const FLASKS_PER_ROW: usize = 4;

fn rows(badges: usize) -> f32 {
    badges.div_ceil(PER_ROW).min(4) as f32 * ROW
}

/// Empty slots show only beside a potion, so a game with none has no belt.
fn belt_slots(hero: &UnitView) -> usize {
    let slots = hero.potion_slots.min(FLASKS_PER_ROW).max(hero.potions.len());
    if hero.potions.is_empty() { 0 } else { slots.min(4 * FLASKS_PER_ROW) }
}

/// With `keeps_still`, there is a row for statuses before any is gained, so that no potion moves from under the pointer.
fn height(hero: &UnitView, keeps_still: bool) -> f32 {
    if !hero.alive {
        return HEAD;
    }
    HEAD + rows(hero.statuses.len().max(keeps_still.into()))
        + rows(hero.relics.len())
        + rows(hero.piles.len())
        + belt_slots(hero).div_ceil(FLASKS_PER_ROW) as f32 * (FLASK + 4.0)
}

/// Returns the room that is left under the plates.
pub fn draw(ui: &mut Ui, fight: &FightScreen, area: Rect, hint: Option<&Hint>) -> Rect {
    let heroes: Vec<&UnitView> = fight.view().units.iter().filter(|unit| unit.commanded).collect();
    let height =
        |hero: &UnitView| height(hero, heroes.iter().any(|below| below.id > hero.id && !below.potions.is_empty()));
    let roomy = heroes.iter().map(|hero| height(hero) + 8.0).sum::<f32>() <= area.h + 8.0;
    // Short of room, only the chosen hero shows badges. Shorter still, the list follows that hero.
    let chosen = heroes.iter().position(|hero| hero.id == fight.hero).unwrap_or(0);
    let mut y = area.y;
    for hero in heroes.iter().skip(if roomy { 0 } else { chosen.saturating_sub(2) }) {
        let full = roomy || hero.id == fight.hero;
        let plate = rect(area.x, y, area.w, if full { height(hero) } else { HEAD });
        if plate.bottom() > area.bottom() && hero.id != fight.hero {
            break;
        }
        draw_head(ui, hero, plate, hero.id == fight.hero);
        draw_incoming(ui, fight, hero, plate);
        if hero.id != fight.hero && hint.is_some_and(|hint| hint.hero == Some(hero.id)) {
            marks::frame(&mut ui.paint, plate, 9.0);
        }
        if full && hero.alive {
            draw_belongings(ui, fight, hero, plate.pad(8.0, 0.0).shifted(0.0, HEAD - 2.0), hint);
        }
        y = plate.bottom() + 8.0;
    }
    rect(area.x, y, area.w, area.bottom() - y)
}

fn draw_head(ui: &mut Ui, hero: &UnitView, plate: Rect, chosen: bool) {
    let hovered = hero.alive && ui.spot(plate.row(0.0, HEAD), Spot::Unit(hero.id));
    if hovered {
        ui.tip(plate, units::tips(hero));
    }
    ui.paint
        .panel(plate, if chosen { palette::accent() } else { palette::edge().shade(if hovered { 0.3 } else { 0.0 }) });
    if chosen {
        ui.paint.halo(plate, 9.0, 9.0, palette::accent().alpha(0.45));
        let tip = vec2(plate.right(), plate.y + HEAD / 2.0);
        ui.paint.polygon(&[tip - vec2(0.0, 8.0), tip + vec2(8.0, 0.0), tip + vec2(0.0, 8.0)], palette::accent());
    }
    ui.paint.faded(if hero.alive { 1.0 } else { 0.35 }, |paint| {
        figure::portrait(paint, hero, vec2(plate.x + 32.0, plate.y + 34.0), 25.0);
        let column = rect(plate.x + 64.0, plate.y, plate.w - 72.0, HEAD);
        paint.label_in(
            &hero.name,
            column.row(7.0, 18.0),
            title(13.5, if chosen { palette::accent() } else { palette::text() }),
        );
        badge::health_bar(paint, hero, column.row(28.0, 13.0), 0.0);
        if hero.block > 0 {
            badge::shield(paint, hero.block, vec2(plate.x + 50.0, plate.y + 52.0), 20.0);
        }
        let line = column.row(46.0, 16.0);
        if !hero.alive {
            return paint.label_in("Fallen", line, body(12.0, palette::text()));
        }
        paint.icon(Icon::Layers, line.at(1.0, 0.5) - vec2(22.0, 0.0), 12.0, palette::muted());
        paint.label(&hero.hand.len().to_string(), line.at(1.0, 0.5), body(12.0, palette::muted().shade(0.3)).right());
        let pips = if hero.energy > 5 { 1 } else { hero.energy };
        for pip in 0..pips {
            let centre = line.at(0.0, 0.5) + vec2(6.0 + 13.0 * pip as f32, 0.0);
            let gem = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|point| centre + point * vec2(5.0, 6.5));
            paint.polygon(&gem, Fill(palette::accent().shade(0.4), palette::accent().shade(-0.3)));
        }
        if pips != hero.energy || pips == 0 {
            let words = if pips == 0 { "No energy".into() } else { format!("     × {}", badge::short(hero.energy)) };
            paint.label(&words, line.at(0.0, 0.5), body(11.5, palette::muted()));
        }
    });
}

/// The HP that the hero loses if the round ends now.
fn draw_incoming(ui: &mut Ui, fight: &FightScreen, hero: &UnitView, plate: Rect) {
    let Some((_, danger)) = fight.outlook.incoming().iter().find(|(id, danger)| *id == hero.id && danger.odds > 0.0)
    else {
        return;
    };
    let (words, style) = (outlook::total_words([danger].into_iter()), bold(11.0, palette::harm()));
    let tag = rect(plate.x - 4.0, plate.y - 3.0, ui.paint.text_width(&words, style) + 26.0, 18.0);
    ui.paint.rounded(tag, 9.0, palette::background());
    ui.paint.outline(tag, 9.0, 1.0, style.color);
    let icon = if danger.odds_of_death > 0.0 { Icon::Skull } else { Icon::Sword };
    ui.paint.icon(icon, tag.at(0.0, 0.5) + vec2(11.0, 0.0), 12.0, style.color);
    ui.paint.label(&words, tag.at(0.0, 0.5) + vec2(20.0, 0.0), style);
}

fn draw_belongings(ui: &mut Ui, fight: &FightScreen, hero: &UnitView, area: Rect, hint: Option<&Hint>) {
    let belt = belt_slots(hero).div_ceil(FLASKS_PER_ROW) as f32 * (FLASK + 4.0);
    let (relics, piles) = (rows(hero.relics.len()), rows(hero.piles.len()));
    ui.badges(area.row(belt, relics), 22.0, &hero.relics);
    for (place, pile) in hero.piles.iter().take(4 * PER_ROW).enumerate() {
        let (x, y) = ((place % PER_ROW) as f32 * 27.0, (place / PER_ROW) as f32 * ROW);
        table::draw_chip(ui, Some(hero.id), pile, rect(area.x + x, area.y + belt + relics + y, 23.0, 23.0));
    }
    ui.badges(area.row(belt + relics + piles, rows(hero.statuses.len())), 22.0, &hero.statuses);
    for slot in 0..belt_slots(hero) {
        let x = (slot % FLASKS_PER_ROW) as f32 * FLASK;
        let y = (slot / FLASKS_PER_ROW) as f32 * (FLASK + 4.0);
        let place = rect(area.x + x, area.y + y, FLASK - 2.0, FLASK - 2.0);
        let Some(potion) = hero.potions.get(slot) else {
            badge::bottle(&mut ui.paint, place, Fill(palette::deep(), palette::background()), palette::edge());
            continue;
        };
        let hovered = ui.spot(place, Spot::Potion(hero.id, slot as u8));
        if hovered || fight.armed == Some(Tool::Potion(hero.id, slot as u8)) {
            ui.paint.glow(place.at(0.5, 0.6), place.size() * 0.9, palette::accent());
        }
        badge::flask(&mut ui.paint, &potion.badge, place);
        let uses_it = |step| matches!(step, Command::Potion { hero: user, slot: used, .. } if (user, usize::from(used)) == (hero.id, slot));
        if let Some(numbers) = hint.and_then(|hint| hint.numbers(uses_it)) {
            marks::number(&mut ui.paint, &numbers, place.at(0.82, 0.2), 8.5);
        }
        if hovered {
            let refusal = potion.refusal.iter().map(|why| Tip::new("Cannot be used", why).colored(palette::harm()));
            ui.tip(area.pad(-8.0, 0.0).shifted(0.0, 2.0 - HEAD), refusal.chain([Tip::of(&potion.badge)]).collect());
        }
    }
}
