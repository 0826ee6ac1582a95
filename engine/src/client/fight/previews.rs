//! Draws what would happen: the impacts of a move, the cost of a walk and a monster's threat.

use super::aim::Tool;
use super::stone::DETAILED;
use super::{FightScreen, board};
use crate::client::arena::Arena;
use crate::draw::art::badge;
use crate::draw::paint::{Painter, Vec2, bold, vec2};
use crate::draw::palette;
use crate::model::UnitId;
use crate::play::view::{Places, Threat};
use lucide_icons::Icon;

const MOST_STATUSES: usize = 4;

/// Where words about a unit stand. On a stage that is above its intent, which stays readable.
fn above(arena: &Arena, id: UnitId) -> Option<Vec2> {
    let square = arena.unit(id)?;
    let spot = match arena.board {
        Some(_) => square.at(0.5, 0.16),
        None if arena.is_crowded(id.side) => square.at(0.5, 0.16),
        None => square.at(0.5, 0.76 - arena.stature(arena.view.unit(id)?)) - vec2(0.0, 52.0),
    };
    Some(spot.max(arena.area.at(0.0, 0.0) + 14.0))
}

/// The damage, healing, block and statuses that will land.
pub fn draw_impacts(paint: &mut Painter, fight: &FightScreen, arena: &Arena) {
    for (impact, uncertain) in fight.impacts() {
        let doubt = if uncertain { "?" } else { "" };
        let Some((square, mut at)) = arena.unit(impact.unit).zip(above(arena, impact.unit)) else { continue };
        let step = if at.y < arena.area.y + 40.0 { 21.0 } else { -21.0 };
        if impact.dies {
            paint.disc(square.at(0.5, 0.6), 12.0, palette::background().alpha(0.85));
            paint.icon(Icon::Skull, square.at(0.5, 0.6), 18.0, palette::harm());
        }
        if impact.hp != 0 || impact.dies {
            let color = if impact.hp > 0 { palette::good() } else { palette::harm() };
            let words =
                if impact.dies { format!("{:+}, dies{doubt}", impact.hp) } else { format!("{:+}{doubt}", impact.hp) };
            paint.pill(&words, at, 14.0, color);
            at.y += step;
        }
        if impact.block != 0 && !impact.dies {
            paint.pill(&format!("{:+} block", impact.block), at, 10.0, palette::block());
            at.y += step * 0.8;
        }
        for status in impact.statuses.iter().filter(|_| !impact.dies).take(MOST_STATUSES) {
            let words = format!("{:+} {}{doubt}", status.amount.unwrap_or(1), status.name);
            paint.pill(&words, at, 10.5, badge::color(status).shade(0.3));
            at.y += step * 0.82;
        }
    }
}

pub fn draw_walks_cost(paint: &mut Painter, fight: &FightScreen, arena: &Arena) {
    let Some((Tool::Walk(hero), preview)) = fight.aiming.as_ref().map(|aiming| aiming.tool).zip(fight.preview()) else {
        return;
    };
    let path = preview.paths.iter().find(|(unit, _)| *unit == hero).map(|(_, path)| path);
    let Some((path, (energy, _))) = path.zip(arena.view.walk) else { return };
    let Some(end) = path.last().and_then(|&cell| arena.unit_on(hero, cell)) else { return };
    let steps = if path.len() == 1 { "1 step".into() } else { format!("{} steps", path.len()) };
    paint.pill(&format!("{steps}, {energy} energy"), end.at(0.5, 1.0), 11.0, palette::light());
}

/// Each cell in reach has the most damage that can be done there, and is redder as that is more likely.
pub fn draw_reach(paint: &mut Painter, threat: &Threat, arena: &Arena) {
    let Some(board) = arena.board else { return };
    for (cell, danger) in &threat.cells {
        paint.polygon(
            &board.corners(*cell, 0.96),
            palette::background().mix(palette::enemy(), 0.22 + 0.36 * danger.odds as f32).alpha(0.72),
        );
        if board.cell >= DETAILED {
            let square = board.square(*cell);
            let damage = if danger.most > 0 { badge::short(danger.most) } else { "!".into() };
            paint.label(&damage, square.at(0.5, 0.4), bold(board.cell * 0.27, palette::text()).centred().shadowed());
            let odds = format!("{:.0}%", danger.odds * 100.0);
            paint.label(&odds, square.at(0.5, 0.7), bold(board.cell * 0.19, palette::harm().shade(0.6)).centred());
        }
    }
    board::draw_region(
        paint,
        &board,
        &Vec::from_iter(threat.cells.iter().map(|(cell, _)| *cell)),
        palette::harm(),
        0.0,
    );
}

pub fn draw_odds(paint: &mut Painter, threat: &Threat, arena: &Arena) {
    for (hero, danger) in threat.heroes.iter().filter(|(_, danger)| danger.odds > 0.0) {
        let damage = if danger.most > 0 { danger.damage_words() } else { "!".into() };
        if let Some(at) = above(arena, *hero) {
            paint.pill(&format!("{:.0}%: {damage}", danger.odds * 100.0), at, 12.0, palette::harm());
        }
    }
}

/// Where a line of the log happened.
pub fn draw_places(paint: &mut Painter, places: &Places, arena: &Arena) {
    match arena.board {
        Some(board) => {
            for &cell in &places.cells {
                paint.polygon(&board.corners(cell, 0.94), palette::hint().alpha(0.2));
                paint.stroke(&board.corners(cell, 0.94), true, 2.5, palette::hint());
            }
        }
        None => {
            for square in places.units.iter().filter_map(|&unit| arena.unit(unit)) {
                paint.outline(square, 10.0, 2.5, palette::hint());
            }
        }
    }
}
