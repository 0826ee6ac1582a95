//! Numbers, arrows and frames on the things that a hint names.

use super::Hint;
use crate::client::arena::Arena;
use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{Fill, Painter, Rect, Vec2, bold, vec2};
use crate::draw::palette;
use crate::model::{Command, Target};
use crate::play::view::Move;
use lucide_icons::Icon;

/// The place of a step in its line.
pub fn number(paint: &mut Painter, text: &str, centre: Vec2, radius: f32) {
    let style = bold(radius * 1.25, palette::background()).centred();
    let area = Rect::around(centre, vec2((paint.text_width(text, style) + radius).max(radius * 2.0), radius * 2.0));
    paint.rounded(area.inset(-2.0), radius + 2.0, palette::background());
    paint.rounded(area, radius, Fill(palette::hint().shade(0.4), palette::hint().shade(-0.1)));
    paint.label(text, centre, style);
}

pub fn frame(paint: &mut Painter, area: Rect, radius: f32) {
    paint.halo(area, radius, 12.0, palette::hint().alpha(0.55));
    paint.outline(area, radius, 2.2, palette::hint());
}

/// Marks the answer, the option, the room or the button that is advised.
pub fn draw_pick(ui: &mut Ui, hint: &Hint, round: bool) {
    let spot = match hint.advice.next {
        Move::Answer(answer) => Spot::Answer(answer),
        Move::Pick(pick) => Spot::Pick(pick),
        Move::Command(Command::EndTurn) => Spot::EndTurn,
        Move::Command(_) | Move::Aside(_) | Move::Detour(_) | Move::Continue => return,
    };
    let Some(area) = ui.area_of(spot).map(|area| area.inset(-3.0)) else { return };
    frame(&mut ui.paint, area, if round { area.w / 2.0 } else { 11.0 });
    bulb(&mut ui.paint, if round { area.at(0.5, 0.0) - vec2(0.0, 10.0) } else { area.at(1.0, 0.0) + vec2(-5.0, 3.0) });
}

fn bulb(paint: &mut Painter, centre: Vec2) {
    number(paint, "", centre, 12.0);
    paint.icon(Icon::Lightbulb, centre, 16.0, palette::background());
}

/// Marks an answer that is picked where it stands.
pub fn draw_answer(paint: &mut Painter, square: Rect) {
    paint.outline(square.inset(2.0), 6.0, 2.2, palette::hint());
    bulb(paint, square.at(0.9, 0.1));
}

/// Lights the ground under each target.
pub fn draw_ground(paint: &mut Painter, hint: &Hint, arena: &Arena) {
    for square in hint.steps.iter().filter_map(|step| arena.target(step.target())) {
        if arena.board.is_some() {
            paint.rounded(square.inset(2.0), 6.0, palette::hint().alpha(0.16));
            paint.outline(square.inset(2.0), 6.0, 1.8, palette::hint());
        } else {
            paint.ring(square.at(0.5, 0.76), square.size() * vec2(0.44, 0.17), 3.0, palette::hint());
        }
    }
}

/// An arrow for each step that is aimed, from where the walks before it leave the hero.
pub fn draw_steps(paint: &mut Painter, hint: &Hint, arena: &Arena) {
    let Some(mut from) = hint.hero.and_then(|hero| arena.unit(hero)) else { return };
    let mut marked: Vec<(Target, Rect)> = Vec::new();
    for step in &hint.steps {
        let target = step.target();
        let walks = matches!(step, Command::Walk { .. });
        let Some(to) = arena.target(target) else { continue };
        let is_new = marked.iter().all(|&(earlier, _)| earlier != target);
        if arena.board.is_some() {
            arrow(paint, from, to, walks);
        }
        marked.extend(is_new.then_some((target, to)));
        from = if walks { to } else { from };
    }
    for (target, square) in marked {
        let Some(numbers) = hint.numbers(|step| step.target() == target) else { continue };
        let (centre, radius) = match (arena.board, target) {
            (None, _) => (square.at(0.1, 0.72), 13.0),
            (_, Target::Cell(_)) => (square.centre(), (square.w * 0.2).clamp(7.0, 12.0)),
            _ => (square.at(0.82, 0.08), (square.w * 0.18).clamp(7.0, 11.0)),
        };
        number(paint, &numbers, centre, radius);
    }
}

/// A walk is a straight row of dots, and anything else an arc.
fn arrow(paint: &mut Painter, from: Rect, to: Rect, walks: bool) {
    let start = from.centre();
    let end = to.centre();
    let length = start.distance(end);
    let bend = start.lerp(end, 0.5) + (end - start).perp() * if walks { 0.0 } else { -0.2 };
    let count = (length / if walks { 9.0 } else { 3.0 }) as usize + 1;
    let along =
        (0..=count).map(|step| step as f32 / count as f32).map(|t| start.lerp(bend, t).lerp(bend.lerp(end, t), t));
    let points: Vec<Vec2> = along.filter(|at| at.distance(start).min(at.distance(end)) > to.w * 0.27).collect();
    let [.., before, tip] = points[..] else { return };
    let heading = (tip - before).normalize_or_zero();
    let shaft: Vec<Vec2> = points.into_iter().filter(|at| at.distance(tip) > 6.0).collect();
    for (swell, color) in [(1.6, palette::background().alpha(0.75)), (0.0, palette::hint())] {
        if walks {
            for &at in &shaft {
                paint.disc(at, 2.4 + swell, color);
            }
        } else if shaft.len() > 1 {
            paint.line(&shaft, 3.0 + 2.0 * swell, color);
        }
        let base = tip - heading * (10.0 + swell);
        let wing = heading.perp() * (6.5 + 1.6 * swell);
        paint.polygon(&[tip + heading * 2.0 * (1.0 + swell), base + wing, base - wing], color);
    }
}
