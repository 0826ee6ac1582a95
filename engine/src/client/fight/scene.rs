//! Draws the arena in layers, and lets the pointer reach what is in it.

use super::aim::{self, Tool};
use super::{FightScreen, board, effects, previews, units};
use crate::client::anim::sparks::Form;
use crate::client::arena::{Arena, choice_targets};
use crate::client::hint::{Hint, marks};
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::paint::{Affine2, Painter, Rect, Vec2, vec2};
use crate::draw::palette;
use crate::model::Target;
use crate::play::view::{Move, Places, UnitView};

pub fn draw(ui: &mut Ui, fight: &FightScreen, area: Rect, hint: Option<&Hint>, marked: Option<&Places>) {
    let arena = Arena::new(area, fight.view(), fight.first_units);
    let (time, is_calm) = (ui.sway(), ui.settings.reduced_motion);
    let hovered = register_spots(ui, fight, &arena);
    let shakes = fight.animation.sparks.iter().filter(|spark| spark.form == Form::Shake && !is_calm);
    let shake = shakes.map(|spark| 1.0 - spark.progress()).fold(0.0, f32::max);
    let jolt = vec2((time * 83.0).sin(), (time * 67.0).cos()) * shake * 5.0;
    ui.paint.with(Affine2::from_translation(jolt), |paint| {
        board::draw_ground(paint, &arena, time);
        match fight.outlook.threat() {
            Some(threat) => previews::draw_reach(paint, threat, &arena),
            None if marked.is_none() => draw_aiming(paint, fight, &arena),
            None => {}
        }
        if let (Some(Spot::Cell(cell)), Some(board)) = (hovered, arena.board) {
            paint.stroke(&board.corners(cell, 0.94), true, 1.6, palette::light().alpha(0.9));
        }
        if let Some(hint) = hint {
            marks::draw_ground(paint, hint, &arena);
        }
        board::draw_walls(paint, &arena);
        units::draw(paint, fight, &arena, time, is_calm);
        board::draw_covered_tiles(paint, &arena);
        if let Some(places) = marked {
            previews::draw_places(paint, places, &arena);
        }
        draw_reticles(paint, fight, &arena, time);
        if let Some(hint) = hint {
            draw_hint(paint, hint, &arena);
        }
        previews::draw_impacts(paint, fight, &arena);
        previews::draw_walks_cost(paint, fight, &arena);
        if let Some(threat) = fight.outlook.threat() {
            previews::draw_odds(paint, threat, &arena);
        }
        effects::draw(paint, &fight.animation.sparks, &arena, is_calm);
    });
}

fn draw_hint(paint: &mut Painter, hint: &Hint, arena: &Arena) {
    marks::draw_steps(paint, hint, arena);
    if let (&Move::Answer(Some(index)), Some(choice)) = (&hint.advice.next, &arena.view.choice)
        && let Some(square) = choice_targets(arena.view, choice).and_then(|all| arena.target(*all.get(index)?))
    {
        marks::draw_answer(paint, square);
    }
}

/// Returns what is under the pointer.
fn register_spots(ui: &mut Ui, fight: &FightScreen, arena: &Arena) -> Option<Spot> {
    let view = arena.view;
    let places: Vec<(Option<Rect>, Spot)> = match &view.grid {
        Some(grid) => grid
            .cells()
            .filter(|&cell| grid.is_floor(cell))
            .map(|cell| (arena.board.map(|board| board.touch(cell)), Spot::Cell(cell)))
            .collect(),
        None => {
            // A unit answers from its intent down to its statuses.
            let whole = |unit: &UnitView| {
                let square = arena.unit(unit.id)?;
                let above = (square.h * (arena.stature(unit) - 0.76) + 38.0).max(0.0);
                Some(square.row(-above, above + square.h + 56.0))
            };
            view.units.iter().filter(|unit| unit.alive).map(|unit| (whole(unit), Spot::Unit(unit.id))).collect()
        }
    };
    let hovered =
        places.into_iter().filter_map(|(square, spot)| square.filter(|&at| ui.spot(at, spot)).zip(Some(spot)));
    let (square, spot) = hovered.last()?;
    if fight.armed.is_none() && !fight.animation.busy() {
        let mut tips = aim::unit_at(view, spot).and_then(|unit| view.unit(unit)).map(units::tips).unwrap_or_default();
        tips.extend(fight.outlook.threat_tips(view));
        if let Spot::Cell(cell) = spot {
            let lying = view.tiles.iter().chain(&view.cell_counters).filter(|(at, _)| *at == cell);
            tips.extend(lying.map(|(_, badge)| Tip::of(badge)));
            tips.extend(view.marks.iter().filter(|(cells, _)| cells.contains(&cell)).map(|(_, badge)| Tip::of(badge)));
        }
        if fight.outlook.threat().is_some() && arena.board.is_some() {
            // In the corner it hides none of the cells that it explains.
            ui.tip_above(ui.screen.at(1.0, 1.0) - 8.0, tips);
        } else {
            ui.tip_before(arena.area.right(), square, tips);
        }
    }
    Some(spot)
}

/// The range, the area and the paths of what the pointer would do.
fn draw_aiming(paint: &mut Painter, fight: &FightScreen, arena: &Arena) {
    let (Some(aiming), Some(board)) = (&fight.aiming, arena.board) else { return };
    if matches!(aiming.tool, Tool::Walk(_)) {
        let cells = aiming.reach.targets.iter().filter_map(|target| match target {
            Target::Cell(cell) => Some(*cell),
            _ => None,
        });
        board::draw_region(paint, &board, &cells.collect::<Vec<_>>(), palette::ally(), 0.16);
    } else {
        board::draw_region(paint, &board, &aiming.reach.cells, palette::accent(), 0.2);
    }
    let Some(preview) = fight.preview() else { return };
    board::draw_region(paint, &board, &preview.area, palette::harm(), 0.42);
    for (unit, path) in &preview.paths {
        let start = arena.unit(*unit).into_iter();
        let points: Vec<Vec2> =
            start.chain(path.iter().filter_map(|&cell| arena.unit_on(*unit, cell))).map(Rect::centre).collect();
        let color = palette::of_side(unit.side).shade(0.5);
        paint.line(&points, board.cell * 0.07, color.alpha(0.85));
        if let Some(&end) = points.last() {
            paint.disc(end, board.cell * 0.13, color);
            paint.ring(end, Vec2::splat(board.cell * 0.26), 2.0, color);
        }
    }
}

/// Brackets round whatever may be picked, or has been picked by a monster.
fn draw_reticles(paint: &mut Painter, fight: &FightScreen, arena: &Arena, time: f32) {
    let offered =
        fight.aiming.iter().flat_map(|aiming| &aiming.reach.targets).filter(|target| matches!(target, Target::Unit(_)));
    let asked = arena.view.choice.as_ref().and_then(|choice| choice_targets(arena.view, choice));
    let hunted =
        fight.animation.targets.iter().filter(|&&unit| fight.animation.acting.is_some_and(|actor| actor != unit));
    let marked = offered.copied().chain(asked.into_iter().flatten()).map(|target| (target, palette::accent()));
    for (target, color) in marked.chain(hunted.map(|&unit| (Target::Unit(unit), palette::harm()))) {
        let Some(square) = arena.target(target) else { continue };
        // On a stage the brackets close in, to keep clear of the bar and of their neighbours.
        let square =
            if arena.board.is_some() { square } else { square.inset(square.w * 0.07).shifted(0.0, -square.h * 0.1) };
        let square = square.inset(square.w * 0.025 * ((time * 5.0).sin() - 1.0));
        for corner in square.corners() {
            let inward = (square.centre() - corner) * 0.4;
            paint.line(&[corner + inward * Vec2::X, corner, corner + inward * Vec2::Y], 2.4, color);
        }
    }
}
