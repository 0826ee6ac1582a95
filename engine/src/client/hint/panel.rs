//! What a hint says: its lines, their scores, and the terms that make a score.

use super::{Hint, weightiest};
use crate::ai::heuristics::ScorePart;
use crate::client::layout::TOP_BAR;
use crate::client::ui::{Spot, Tip, Ui, beside};
use crate::draw::paint::{Color, Painter, Rect, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::FightView;
use lucide_icons::Icon;

const ROW: f32 = 16.0;
/// The room that an option's score and terms take under it.
pub const SCORE_HEIGHT: f32 = 96.0;

fn edge() -> Color {
    palette::hint().shade(-0.45)
}

/// Draws the panel and its heading, and returns the room inside. With no hint yet, it says that the agent is thinking.
fn open(ui: &mut Ui, area: Rect, hint: Option<&Hint>, heading: &str) -> Rect {
    ui.paint.panel(area, if hint.is_some() { edge() } else { palette::edge() });
    let inner = area.pad(11.0, 5.0);
    let ink =
        if hint.is_some() { palette::hint() } else { palette::muted().alpha(0.7 + 0.3 * (ui.sway() * 5.0).sin()) };
    ui.paint.icon(Icon::Lightbulb, vec2(inner.x + 6.0, inner.y + 10.0), 14.0, ink);
    let place = rect(inner.x + 18.0, inner.y, 124.0, 20.0);
    ui.paint.label_in(if hint.is_some() { heading } else { "Thinking…" }, place, title(13.0, ink));
    inner
}

/// The advice in a few words, in a corner of a screen that asks for one pick.
pub fn draw_verdict(ui: &mut Ui, hint: Option<&Hint>) {
    let appraisal = hint.and_then(|hint| hint.advice.appraisal.as_ref());
    let archetype = appraisal.and_then(|appraisal| Some(format!("Archetype: {}", appraisal.archetype.as_ref()?)));
    let note = hint.and_then(Hint::source).or(archetype);
    let area = rect(ui.screen.w - 250.0, TOP_BAR + 8.0, 240.0, if note.is_some() { 72.0 } else { 54.0 });
    let inner = open(ui, area, hint, "Hint");
    ui.paint.label_in(hint.map_or("", |hint| &hint.headline), inner.row(22.0, 20.0), bold(14.0, palette::text()));
    ui.paint.label_in(&note.unwrap_or_default(), inner.row(42.0, 18.0), body(12.5, palette::muted()));
}

/// The best line and the runners-up. Pointing at one explains its score.
pub fn draw_lines(ui: &mut Ui, area: Rect, hint: Option<&Hint>, view: &FightView) {
    let hero = hint.and_then(|hint| view.unit(hint.hero?));
    let inner = open(ui, area, hint, hero.map_or("Hint", |hero| &hero.name));
    let Some(hint) = hint else { return };
    let Some(plan) = hint.plan() else {
        ui.paint.label_in(&hint.headline, inner.row(28.0, 22.0), bold(15.0, palette::text()));
        return ui.paint.label_in(
            &hint.source().unwrap_or_default(),
            inner.row(54.0, 18.0),
            body(12.5, palette::muted()),
        );
    };
    let tags = [
        Some((format!("Risk: {}", plan.risk), palette::light())),
        plan.elite.then(|| ("Elite".to_string(), palette::magic())),
        plan.lethal.then(|| ("Lethal".to_string(), palette::good())),
    ];
    let mut right = inner.right();
    for (text, color) in tags.into_iter().flatten() {
        let width = ui.paint.text_width(&text, bold(10.0, color)) + 11.0;
        ui.paint.pill(&text, vec2(right - width / 2.0, inner.y + 10.0), 10.0, color);
        right -= width + 5.0;
    }
    for (place, (line, words)) in plan.lines.iter().zip(&hint.lines).enumerate() {
        let (row, style) = match place {
            0 => (inner.row(22.0, 20.0), bold(13.0, palette::text())),
            _ => (inner.row(43.0 + ROW * (place - 1) as f32, ROW), body(12.0, palette::muted().shade(0.15))),
        };
        let hovered = ui.spot(row, Spot::Info);
        if hovered || place == 0 {
            ui.paint.rounded(row.pad(-5.0, 0.0), 5.0, palette::hint().alpha(if hovered { 0.14 } else { 0.07 }));
        }
        let score = if line.ruled_out.is_some() { "ruled out".into() } else { format!("{:.1}", line.score) };
        let room = row.w - ui.paint.text_width(&score, style) - 10.0;
        ui.paint.label_in(words, Rect { w: room, ..row }, style);
        ui.paint.label(&score, row.at(1.0, 0.5), style.right());
        if hovered {
            let heading =
                format!("{} {} sequences", if place == 0 { "Best of" } else { "A runner-up among" }, plan.evaluated);
            let why = line.ruled_out.iter().map(|why| Tip::new("Ruled out", &**why).colored(palette::harm()));
            let tips = [Tip::new(heading, words).colored(palette::hint()), explain(line.score, &line.terms)];
            ui.tip_above(beside(area), tips.into_iter().chain(why).collect());
        }
    }
}

/// The best line's score, term by term, at the bottom of `room` if it fits there.
pub fn draw_breakdown(paint: &mut Painter, room: Rect, hint: &Hint) {
    const FRAME: f32 = 38.0;
    let most = ((room.h - FRAME) / ROW) as usize;
    let Some(best) = hint.plan().map(|plan| &plan.lines[0]).filter(|_| most >= 2) else { return };
    let rows = weightiest(&best.terms, most);
    let height = FRAME + ROW * rows.len() as f32;
    let area = room.row(room.h - height, height);
    paint.panel(area, edge());
    draw_sum(paint, area.pad(10.0, 6.0), best.score, &rows, palette::hint());
}

/// The score of an option of an offer, at the top of `room`. With no room for its terms, they are in a tooltip alone.
pub fn draw_score(ui: &mut Ui, room: Rect, hint: &Hint, option: usize) {
    let Some(appraisal) = hint.advice.appraisal.as_ref().filter(|appraisal| option < appraisal.terms.len()) else {
        return;
    };
    let score = appraisal.score(option);
    let terms = &appraisal.terms[option];
    let (ink, rim) =
        if appraisal.choice == Some(option) { (palette::hint(), edge()) } else { (palette::text(), palette::edge()) };
    let area = if room.h >= SCORE_HEIGHT {
        let area = room.row(9.0, SCORE_HEIGHT - 6.0);
        ui.paint.panel(area, rim);
        draw_sum(&mut ui.paint, area.pad(10.0, 6.0), score, &weightiest(terms, 3), ink);
        area
    } else {
        ui.paint.pill(&format!("{score:.1}"), room.at(0.5, 0.0), 12.0, ink);
        Rect::around(room.at(0.5, 0.0), vec2(56.0, 20.0))
    };
    if ui.spot(area, Spot::Info) {
        ui.tip(area, vec![explain(score, terms)]);
    }
}

/// The score of an open room, beside it. Returns what explains the score.
pub fn draw_room_score(ui: &mut Ui, place: Rect, hint: &Hint, room: usize) -> Option<Tip> {
    let appraisal = hint.advice.appraisal.as_ref().filter(|appraisal| appraisal.open().count() > 1)?;
    let terms = appraisal.terms.get(room)?;
    let ink = if appraisal.choice == Some(room) { palette::hint() } else { palette::text() };
    ui.paint.pill(&format!("{:.0}", appraisal.score(room)), place.at(1.0, 0.5) + vec2(14.0, 0.0), 11.0, ink);
    Some(explain(appraisal.score(room), terms))
}

fn draw_sum(paint: &mut Painter, area: Rect, score: f64, rows: &[ScorePart], ink: Color) {
    paint.label("Score", area.row(0.0, 20.0).at(0.0, 0.5), title(13.0, ink));
    paint.label(&format!("{score:.1}"), area.row(0.0, 20.0).at(1.0, 0.5), bold(14.0, ink).right());
    paint.block(area.row(21.0, 1.0), palette::edge());
    for (index, (name, part)) in rows.iter().enumerate() {
        let row = area.row(26.0 + ROW * index as f32, ROW);
        paint.label_in(name, Rect { w: row.w - 46.0, ..row }, body(12.0, palette::muted().shade(0.3)));
        let ink = if *part < 0.0 { palette::harm() } else { palette::good() };
        paint.label(&format!("{part:+.1}"), row.at(1.0, 0.5), bold(12.0, ink).right());
    }
}

fn explain(score: f64, terms: &[ScorePart]) -> Tip {
    let rows: Vec<_> = weightiest(terms, 14).iter().map(|(name, part)| format!("{name}: {part:+.1}")).collect();
    Tip::new(format!("Score {score:.1}"), rows.join("\n"))
}
