//! The positions of the fight as beads on a line.

use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::paint::{Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::Timeline;
use lucide_icons::Icon;

const MOST_BEADS: usize = 27;

pub fn draw(ui: &mut Ui, timeline: &Timeline, area: Rect) {
    let Timeline { moves, made } = timeline;
    let inner = area.pad(12.0, 0.0);
    ui.spot(area, Spot::Cover);
    ui.paint.panel(area, palette::accent().shade(-0.5));
    ui.paint.label("Timeline", vec2(inner.x, area.y + 18.0), title(14.0, palette::accent()));
    let buttons = [
        (Icon::X, true, Spot::Timeline, "Close", ""),
        (Icon::Save, true, Spot::Save, "Save", "Save this position as a scenario. (F5)"),
        (Icon::RefreshCw, *made > 0, Spot::Replay, "Replay", "Make the last move again, by the saved scripts."),
        (Icon::StepForward, *made < moves.len(), Spot::Travel(made + 1), "Forward", "]"),
        (Icon::StepBack, *made > 0, Spot::Travel(made.saturating_sub(1)), "Back", "["),
    ];
    for (place, (icon, lit, spot, name, text)) in buttons.into_iter().enumerate() {
        let ink = if lit { palette::light() } else { palette::muted().shade(-0.4) };
        let place = rect(area.right() - 34.0 - 32.0 * place as f32, area.y + 5.0, 30.0, 26.0);
        ui.icon_button(place, icon, ink, spot, Tip::new(name, text));
    }
    // A long fight shows the stretch around the present.
    let count = (moves.len() + 1).min(MOST_BEADS);
    let first = made.saturating_sub(MOST_BEADS / 2).min(moves.len() + 1 - count);
    let pitch = (inner.w / count as f32).min(34.0);
    let centre = |bead: usize| vec2(inner.x + pitch * ((bead - first) as f32 + 0.5), area.y + 60.0);
    ui.paint.line(&[centre(first), centre(first + count - 1)], 2.0, palette::edge());
    ui.paint.line(&[centre(first), centre(*made)], 2.0, palette::accent().shade(-0.35));
    let mut read = *made;
    for bead in first..first + count {
        let last = bead.checked_sub(1).map(|last| &moves[last]);
        if ui.spot(Rect::around(centre(bead), vec2(pitch, 34.0)), Spot::Travel(bead)) {
            read = bead;
        }
        let color = if bead <= *made { palette::accent() } else { palette::muted().shade(-0.2) };
        let opens_round = last.is_none_or(|last| last.command == "end");
        if opens_round {
            let round = last.map_or(moves.first().and_then(|next| next.round), |last| Some(last.round? + 1));
            let words = round.map(|round| format!("R{round}")).unwrap_or_default();
            ui.paint.label(&words, centre(bead) - vec2(0.0, 17.0), bold(9.0, palette::muted()).centred());
        }
        ui.paint.disc(centre(bead), if opens_round { 5.2 } else { 3.6 }, color);
    }
    ui.paint.glow(centre(*made), Vec2::splat(18.0), palette::accent().alpha(0.6));
    ui.paint.ring(centre(read), Vec2::splat(8.5), 1.6, palette::text());
    let caption = match read.checked_sub(1) {
        None if moves.is_empty() => "Each move that you make adds a bead.".into(),
        None => "The start".into(),
        Some(last) => format!("After move {read} of {}:  {}", moves.len(), moves[last].command),
    };
    ui.paint.label_in(&caption, inner.row(76.0, 18.0), body(12.5, palette::text()));
}
