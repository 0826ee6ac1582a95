//! A plate for each hero, down the left side.

use super::aim::Tool;
use super::{FightScreen, table, units};
use crate::client::art::{badge, figure};
use crate::client::hint::{Hint, marks};
use crate::client::paint::{Fill, Rect, Vec2, rect, vec2};
use crate::client::theme::{self, body, title};
use crate::client::ui::{Spot, Tip, Ui};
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

fn height(hero: &UnitView) -> f32 {
    if !hero.alive {
        return HEAD;
    }
    HEAD + rows(hero.statuses.len())
        + rows(hero.relics.len())
        + rows(hero.piles.len())
        + belt_slots(hero).div_ceil(FLASKS_PER_ROW) as f32 * (FLASK + 4.0)
}

/// Returns the room that is left under the plates.
pub fn draw(ui: &mut Ui, fight: &FightScreen, area: Rect, hint: Option<&Hint>) -> Rect {
    let heroes: Vec<&UnitView> = fight.view().units.iter().filter(|unit| unit.commanded).collect();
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
    ui.paint.panel(plate, if chosen { theme::GOLD } else { theme::EDGE.shade(if hovered { 0.3 } else { 0.0 }) });
    if chosen {
        ui.paint.halo(plate, 9.0, 9.0, theme::GOLD.alpha(0.45));
    }
    ui.paint.faded(if hero.alive { 1.0 } else { 0.35 }, |paint| {
        figure::portrait(paint, hero, vec2(plate.x + 32.0, plate.y + 34.0), 25.0);
        let column = rect(plate.x + 64.0, plate.y, plate.w - 72.0, HEAD);
        paint.label_in(&hero.name, column.row(7.0, 18.0), title(13.5, if chosen { theme::GOLD } else { theme::TEXT }));
        badge::health_bar(paint, hero, column.row(28.0, 13.0), 0.0);
        if hero.block > 0 {
            badge::shield(paint, hero.block, vec2(plate.x + 50.0, plate.y + 52.0), 20.0);
        }
        let line = column.row(46.0, 16.0);
        if !hero.alive {
            return paint.label_in("Fallen", line, body(12.0, theme::TEXT));
        }
        paint.icon(Icon::Layers, line.at(1.0, 0.5) - vec2(22.0, 0.0), 12.0, theme::MUTED);
        paint.label(&hero.hand.len().to_string(), line.at(1.0, 0.5), body(12.0, theme::MUTED.shade(0.3)).right());
        let pips = if hero.energy > 5 { 1 } else { hero.energy };
        for pip in 0..pips {
            let centre = line.at(0.0, 0.5) + vec2(6.0 + 13.0 * pip as f32, 0.0);
            let gem = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|point| centre + point * vec2(5.0, 6.5));
            paint.polygon(&gem, Fill(theme::GOLD.shade(0.4), theme::GOLD.shade(-0.3)));
        }
        if pips != hero.energy || pips == 0 {
            let words = if pips == 0 { "No energy".into() } else { format!("     × {}", badge::short(hero.energy)) };
            paint.label(&words, line.at(0.0, 0.5), body(11.5, theme::MUTED));
        }
    });
}

fn draw_belongings(ui: &mut Ui, fight: &FightScreen, hero: &UnitView, area: Rect, hint: Option<&Hint>) {
    let statuses = rows(hero.statuses.len());
    let relics = rows(hero.relics.len());
    ui.badges(area.row(0.0, statuses), 22.0, &hero.statuses);
    ui.badges(area.row(statuses, relics), 22.0, &hero.relics);
    for (place, pile) in hero.piles.iter().take(4 * PER_ROW).enumerate() {
        let (x, y) = ((place % PER_ROW) as f32 * 27.0, (place / PER_ROW) as f32 * ROW);
        table::draw_chip(ui, Some(hero.id), pile, rect(area.x + x, area.y + statuses + relics + y, 23.0, 23.0));
    }
    let above = statuses + relics + rows(hero.piles.len());
    for slot in 0..belt_slots(hero) {
        let x = (slot % FLASKS_PER_ROW) as f32 * FLASK;
        let y = (slot / FLASKS_PER_ROW) as f32 * (FLASK + 4.0);
        let place = rect(area.x + x, area.y + above + y, FLASK - 2.0, FLASK - 2.0);
        let Some(potion) = hero.potions.get(slot) else {
            badge::bottle(&mut ui.paint, place, Fill(theme::PANEL_DEEP, theme::NIGHT), theme::EDGE);
            continue;
        };
        let hovered = ui.spot(place, Spot::Potion(hero.id, slot as u8));
        if hovered || fight.armed == Some(Tool::Potion(hero.id, slot as u8)) {
            ui.paint.glow(place.at(0.5, 0.6), place.size() * 0.9, theme::GOLD);
        }
        badge::flask(&mut ui.paint, &potion.badge, place);
        let uses_it = |step| matches!(step, Command::Potion { hero: user, slot: used, .. } if (user, usize::from(used)) == (hero.id, slot));
        if let Some(numbers) = hint.and_then(|hint| hint.numbers(uses_it)) {
            marks::number(&mut ui.paint, &numbers, place.at(0.82, 0.2), 8.5);
        }
        if hovered {
            let refusal = potion.refusal.iter().map(|why| Tip::new("Cannot be used", why).colored(theme::HARM));
            ui.tip(area.pad(-8.0, 0.0).shifted(0.0, 2.0 - HEAD), refusal.chain([Tip::of(&potion.badge)]).collect());
        }
    }
}
