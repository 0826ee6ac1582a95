//! A row for each card: its worth as a number, and its interval as a bar about zero.

use super::axis::Axis;
use super::{Row, Worth};
use crate::client::paint::{Color, Painter, Rect, rect, vec2};
use crate::client::theme::{self, body, bold, title};
use crate::client::ui::{Spot, Tip, Ui};
use crate::lab::balance::report::CardWorth;
use lucide_icons::Icon;

const NAME_WIDTH: f32 = 98.0;
const FIGURE_WIDTH: f32 = 82.0;
const METHOD: &str = "The agent plays the same fights with and without one more copy. The bar is the 95% interval, \
    the violet band holds the cards of the same rarity and cost, and the ring is the result before your last save.";

pub fn draw(ui: &mut Ui, area: Rect, worth: &Worth) {
    ui.spot(area, Spot::Cover);
    ui.paint.panel(area, theme::GOLD.shade(-0.45));
    let inner = area.pad(11.0, 4.0);
    draw_heading(ui, inner.row(0.0, 20.0), worth);
    let room = inner.row(25.0, inner.h - 25.0);
    if let Some(failure) = &worth.failure {
        return ui.paint.text(failure, room, body(12.5, theme::HARM));
    }
    let cards = worth.rows.iter().flat_map(|row| [worth.current.get(&row.id), worth.earlier.get(&row.id)]).flatten();
    let peers = cards.clone().filter_map(|card| card.peers).flat_map(|peers| [peers.low, peers.high]);
    let axis = Axis::around(cards.map(|card| card.worth).chain(peers));
    let height = room.h / worth.rows.len() as f32;
    for (place, row) in worth.rows.iter().enumerate() {
        let strip = room.row(height * place as f32, height);
        if ui.spot(strip, Spot::Info) {
            ui.paint.rounded(strip.pad(-5.0, 0.0), 5.0, theme::GOLD.alpha(0.07));
            ui.tip_above(vec2(area.x - 246.0, area.bottom()), tips(worth, row));
        }
        draw_row(&mut ui.paint, strip, worth, row, axis);
    }
}

fn draw_heading(ui: &mut Ui, area: Rect, worth: &Worth) {
    ui.paint.icon(Icon::Scale, area.at(0.0, 0.5) + vec2(6.0, 0.0), 14.0, theme::GOLD);
    ui.paint.label("HP saved per fight", area.at(0.0, 0.5) + vec2(18.0, 0.0), title(13.0, theme::GOLD));
    let (count, share) = match &worth.report {
        Some(report) => {
            let done = report.cards.iter().map(|card| card.fights).min().unwrap_or(0);
            let share = if report.complete { 1.0 } else { done as f32 / report.fights as f32 };
            (format!("{done} of {} fights", report.fights), share)
        }
        None if worth.failure.is_some() => ("Cannot measure".into(), 0.0),
        None => ("Starting…".into(), 0.0),
    };
    let more = if worth.left_out > 0 { format!("{} left out  ·  ", worth.left_out) } else { String::new() };
    ui.paint.label(&(more + &count), area.at(1.0, 0.5) - vec2(22.0, 0.0), body(11.5, theme::MUTED).right());
    let rule = area.row(area.h + 1.0, 1.5);
    ui.paint.block(rule, theme::EDGE);
    ui.paint.block(Rect { w: rule.w * share, ..rule }, theme::GOLD.shade(-0.2));
    let corner = rect(area.right() - 16.0, area.y, 20.0, 20.0);
    ui.icon_button(corner, Icon::X, theme::MUTED, Spot::Worth, Tip::new("Hide", "Stop measuring. (B)"));
}

/// A tall row has lines of notes under its bar, and a low one has the first note under its name.
fn draw_row(paint: &mut Painter, area: Rect, worth: &Worth, row: &Row, axis: Axis) {
    let card = worth.current.get(&row.id);
    let earlier = worth.earlier.get(&row.id);
    let problem = problems(worth, row).into_iter().next();
    let is_tall = area.h > 60.0;
    let is_low = area.h < 30.0;
    let line = area.row(if is_tall { 2.0 } else { 0.0 }, if is_low { area.h } else { 20.0 });
    let (size, h) = if is_low { (11.5, 13.0) } else { (13.0, line.h) };
    paint.label_in(&row.name, Rect { w: NAME_WIDTH, h, ..line }, bold(size, theme::TEXT));
    let track = rect(line.x + NAME_WIDTH + 6.0, line.y, line.w - NAME_WIDTH - FIGURE_WIDTH - 12.0, line.h);
    draw_bar(paint, track, axis, card.zip(row.bar), earlier);
    let figure = Rect { x: line.right() - FIGURE_WIDTH, w: FIGURE_WIDTH, ..line };
    match card {
        Some(card) => paint.label_in(&figure_of(card), figure, bold(13.0, ink(card)).right()),
        None => paint.label_in("…", figure, bold(13.0, theme::MUTED).right()),
    }
    let quiet = theme::MUTED.shade(0.15);
    if is_low {
        let played = card.and_then(played).map(|text| (text, quiet));
        let (note, color) =
            problem.map(|(kind, _)| (kind.into(), theme::HARM)).or(played).unwrap_or(("".into(), quiet));
        return paint.label_in(&note, rect(area.x, area.y + 11.5, NAME_WIDTH, 11.0), body(9.5, color));
    }
    let mut notes = vec![(notes(card, earlier).join("  ·  "), quiet)];
    notes.extend(problem.map(|(kind, message)| (format!("{kind}: {message}"), theme::HARM)));
    if is_tall {
        for value in [axis.low, 0.0, axis.high] {
            let at = track.at(axis.share(value), 1.0) + vec2(0.0, 6.0);
            paint.label(&format!("{value}"), at, body(9.5, theme::MUTED).centred());
        }
    } else {
        notes.drain(..notes.len() - 1);
    }
    let top = if is_tall { 38.0 } else { 18.0 };
    for (place, (note, color)) in notes.iter().enumerate() {
        paint.label_in(note, area.row(top + 15.0 * place as f32, 15.0), body(11.5, *color));
    }
}

fn draw_bar(
    paint: &mut Painter,
    track: Rect,
    axis: Axis,
    now: Option<(&CardWorth, [f64; 3])>,
    earlier: Option<&CardWorth>,
) {
    let at = |value: f64| track.at(axis.share(value), 0.5);
    let span = |low: f64, high: f64, height: f32| {
        Rect::around((at(low) + at(high)) / 2.0, vec2((at(high).x - at(low).x).max(2.0), height))
    };
    paint.rounded(span(axis.low, axis.high, 16.0), 4.0, theme::NIGHT);
    if let Some(peers) = now.and_then(|(card, _)| card.peers) {
        paint.block(span(peers.low, peers.high, 16.0), theme::HEX.alpha(0.25));
    }
    paint.block(Rect::around(at(0.0), vec2(1.0, 20.0)), theme::MUTED);
    if let Some((card, [low, middle, high])) = now {
        paint.rounded(span(low, high, 7.0), 1.0, ink(card).shade(-0.2));
        paint.block(span(middle, middle, 13.0), theme::TEXT);
    }
    if let Some(earlier) = earlier {
        paint.ring(at(earlier.worth), vec2(4.5, 4.5), 1.5, theme::MOON.alpha(0.7));
    }
}

/// Green or red only once the interval is clear of zero.
fn ink(card: &CardWorth) -> Color {
    match card {
        _ if card.low > 0.0 => theme::GOOD,
        _ if card.high < 0.0 => theme::HARM,
        _ => theme::GOLD,
    }
}

fn figure_of(card: &CardWorth) -> String {
    format!("{:+.1} ±{:.1}", card.worth, (card.high - card.low) / 2.0)
}

fn played(card: &CardWorth) -> Option<String> {
    card.play_rate.is_finite().then(|| format!("Played {:.0}%", 100.0 * card.play_rate))
}

fn notes(card: Option<&CardWorth>, earlier: Option<&CardWorth>) -> Vec<String> {
    let peers = card.and_then(|card| card.peers).map(|peers| format!("Peers {:+.1} to {:+.1}", peers.low, peers.high));
    [card.and_then(played), earlier.map(|earlier| format!("Was {}", figure_of(earlier))), peers]
        .into_iter()
        .flatten()
        .collect()
}

/// The problems that the row's card causes, and those that happen without it too.
fn problems<'a>(worth: &'a Worth, row: &Row) -> Vec<(&'static str, &'a str)> {
    let all = worth.report.iter().flat_map(|report| &report.problems);
    let relevant = all.filter(|problem| problem.card.as_ref().is_none_or(|card| *card == row.id));
    relevant.map(|problem| (problem.kind.title(), problem.message.as_str())).collect()
}

fn tips(worth: &Worth, row: &Row) -> Vec<Tip> {
    let card = worth.current.get(&row.id);
    let mut lines = Vec::from_iter(card.map(|card| {
        let wins = 100.0 * card.win_rate.mean;
        format!("Saves {:+.1} to {:+.1} HP\nWin rate {wins:+.1} points", card.low, card.high)
    }));
    lines.extend(notes(card, worth.earlier.get(&row.id)));
    lines.extend(card.and_then(|card| Some(format!("Among its peers: {}", card.peers?.verdict(card)))));
    let problems = problems(worth, row).into_iter().take(2).map(|(kind, why)| Tip::new(kind, why).colored(theme::HARM));
    [Tip::new(&row.name, lines.join("\n"))].into_iter().chain(problems).chain([Tip::new("Method", METHOD)]).collect()
}
