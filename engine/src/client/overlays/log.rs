//! The event log: its last lines beside the board, and all of it in a window.

use crate::client::paint::{Painter, Rect, rect, vec2};
use crate::client::theme::{self, body};
use crate::client::ui::{Spot, Tip, Ui};
use lucide_icons::Icon;

pub fn draw_recent(ui: &mut Ui, lines: &[String], area: Rect) {
    let hovered = ui.spot(area, Spot::Log);
    ui.paint.panel(area, theme::EDGE.shade(if hovered { 0.3 } else { 0.0 }));
    draw_lines(&mut ui.paint, lines, area.pad(12.0, 7.0), 12.0);
}

pub fn draw(ui: &mut Ui, lines: &[String]) {
    const SIZE: f32 = 14.0;
    let area = ui.dialog(vec2(760.0, 620.0), "Log");
    let page = (area.h / (SIZE * 1.5)) as usize;
    // The newest lines are at the bottom, so scrolling counts back from there.
    ui.scroll = ui.scroll.min(lines.len().saturating_sub(page));
    draw_lines(&mut ui.paint, &lines[..lines.len() - ui.scroll], Rect { w: area.w - 40.0, ..area }, SIZE);
    if lines.len() > page {
        let up = rect(area.right() - 30.0, area.y, 30.0, 30.0);
        let down = Spot::Scroll(-(page as i32));
        ui.icon_button(up, Icon::ChevronUp, theme::MOON, Spot::Scroll(page as i32), Tip::new("Earlier", "Page Up"));
        ui.icon_button(
            up.shifted(0.0, area.h - 30.0),
            Icon::ChevronDown,
            theme::MOON,
            down,
            Tip::new("Later", "Page Down"),
        );
    }
}

/// As many of the last lines as fit, wrapped, with the newest the brightest.
fn draw_lines(paint: &mut Painter, lines: &[String], area: Rect, size: f32) {
    let mut shown = Vec::new();
    let mut room = area.h;
    for line in lines.iter().rev() {
        let height = paint.text_height(line, area.w, body(size, theme::TEXT)).min(area.h - size * 0.25) + size * 0.2;
        if height > room {
            break;
        }
        room -= height;
        shown.push((line, height));
    }
    let mut y = 0.0;
    for (age, (line, height)) in shown.into_iter().enumerate().rev() {
        let color = theme::TEXT.mix(theme::MUTED, (age as f32 / 3.0).min(1.0) * if area.h > 300.0 { 0.3 } else { 1.0 });
        paint.text(line, area.row(y, height), body(size, color));
        y += height;
    }
}
