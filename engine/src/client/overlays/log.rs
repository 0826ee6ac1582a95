//! The event log: its last lines beside the board, and all of it in a panel. Pointing at a line marks where it happened.

use crate::client::layout::FightLayout;
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::paint::{Rect, body, rect, title};
use crate::draw::palette;
use crate::play::view::LogLine;
use lucide_icons::Icon;

pub fn draw_recent(ui: &mut Ui, lines: &[LogLine], area: Rect) {
    let hovered = ui.spot(area, Spot::Log);
    ui.paint.panel(area, palette::edge().shade(if hovered { 0.3 } else { 0.0 }));
    draw_lines(ui, lines, area.pad(12.0, 7.0), 12.0);
}

pub fn draw(ui: &mut Ui, lines: &[LogLine]) {
    const SIZE: f32 = 13.5;
    let panel = FightLayout::new(ui.screen).whole_log();
    ui.cover(0.0, Spot::Close);
    ui.spot(panel, Spot::Cover);
    ui.paint.panel(panel, palette::accent().shade(-0.5));
    ui.paint.label_in("Log", rect(panel.x + 14.0, panel.y + 6.0, 200.0, 30.0), title(18.0, palette::accent()));
    let area = panel.pad(14.0, 0.0).row(42.0, panel.h - 50.0);
    // The newest lines are at the bottom, so scrolling counts back from there.
    ui.scroll = ui.scroll.min(lines.len().saturating_sub((area.h / (SIZE * 4.0)) as usize));
    let shown = draw_lines(ui, &lines[..lines.len() - ui.scroll], area, SIZE);
    let page = shown.max(1) as i32;
    let buttons = [
        (Icon::X, Spot::Close, "Close", "Esc", true),
        (Icon::ChevronDown, Spot::Scroll(-page), "Later", "Page Down", ui.scroll > 0),
        (Icon::ChevronUp, Spot::Scroll(page), "Earlier", "Page Up", ui.scroll + shown < lines.len()),
    ];
    for (place, (icon, spot, name, key, _)) in buttons.into_iter().enumerate().filter(|(_, button)| button.4) {
        let button = rect(panel.right() - 38.0 - 34.0 * place as f32, panel.y + 6.0, 30.0, 30.0);
        ui.icon_button(button, icon, palette::light(), spot, Tip::new(name, key));
    }
}

/// As many of the last lines as fit, wrapped, with the newest the brightest. Returns how many that is.
fn draw_lines(ui: &mut Ui, lines: &[LogLine], area: Rect, size: f32) -> usize {
    let mut shown = Vec::new();
    let mut room = area.h;
    for (number, line) in lines.iter().enumerate().rev() {
        let height = ui.paint.text_height(&line.text, area.w, body(size, palette::text())).min(area.h - size * 0.25)
            + size * 0.2;
        if height > room {
            break;
        }
        room -= height;
        shown.push((number, height));
    }
    let mut y = 0.0;
    for (age, &(number, height)) in shown.iter().enumerate().rev() {
        let row = area.row(y, height);
        if ui.spot(row, Spot::LogLine(number)) {
            ui.paint.rounded(row.pad(-5.0, 0.0), 4.0, palette::hint().alpha(0.16));
        }
        let color =
            palette::text().mix(palette::muted(), (age as f32 / 3.0).min(1.0) * if area.h > 300.0 { 0.3 } else { 1.0 });
        ui.paint.text(&lines[number].text, row, body(size, color));
        y += height;
    }
    shown.len()
}
