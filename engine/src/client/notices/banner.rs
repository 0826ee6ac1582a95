//! The problems that last until a file is mended.

use crate::client::ui::{Spot, Tip, Ui};
use crate::diagnostic::{Diagnostic, Origin};
use crate::draw::paint::{Color, Fill, Font, Rect, Style, body, bold, rect, vec2};
use lucide_icons::Icon;

const MOST_PROBLEMS: usize = 3;
const TALLEST: f32 = 230.0;
const MARGINS: f32 = 76.0;
/// An error looks the same in every theme.
const RED: Color = Color::hex(0xff7d78);

/// Each with its style, and the place that a click on it opens.
fn lines(problems: &[Diagnostic]) -> Vec<(String, Style, Option<Origin>)> {
    let mut lines = Vec::new();
    for problem in problems.iter().take(MOST_PROBLEMS) {
        let origin = Some(problem.origin()).filter(|origin| !origin.file.is_empty());
        lines.extend(origin.map(|origin| (origin.to_string(), bold(13.0, RED), Some(origin))));
        lines.push((problem.message.clone(), body(13.5, Color::WHITE), None));
        let code = Style::new(Font::Code, 11.5, Color::hex(0xcfdcff));
        lines.extend(
            problem.excerpt.iter().map(|excerpt| (format!("{} | {}", problem.line, excerpt.trim()), code, None)),
        );
        lines.extend(problem.help.iter().map(|help| (help.clone(), body(13.0, Color::hex(0xe9c06c)), None)));
    }
    let more = problems.len().saturating_sub(MOST_PROBLEMS);
    let more = if more > 0 { format!("And {more} more, which `moonhand check` lists. ") } else { String::new() };
    if problems.iter().any(|problem| problem.line > 0) {
        lines.push((format!("{more}Nothing is lost: mend the file and save it."), body(12.0, RED.shade(0.6)), None));
    }
    lines
}

fn heights(ui: &mut Ui, problems: &[Diagnostic], width: f32) -> Vec<f32> {
    lines(problems).iter().map(|(text, style, _)| ui.paint.text_height(text, width - MARGINS, *style) + 3.0).collect()
}

pub fn height(ui: &mut Ui, problems: &[Diagnostic], width: f32) -> f32 {
    (heights(ui, problems, width).iter().sum::<f32>() + 18.0).clamp(44.0, TALLEST)
}

pub fn draw(ui: &mut Ui, problems: &[Diagnostic], area: Rect) {
    ui.spot(area, Spot::Cover);
    ui.paint.halo(area, 9.0, 18.0, Color::BLACK.alpha(0.6));
    ui.paint.rounded(area, 9.0, Fill(Color::hex(0x3c1217), Color::hex(0x200a0c)));
    ui.paint.outline(area, 9.0, 1.5, RED);
    ui.paint.icon(Icon::TriangleAlert, vec2(area.x + 21.0, area.y + 20.0), 20.0, RED);
    let heights = heights(ui, problems, area.w);
    let share = ((area.h - 18.0) / heights.iter().sum::<f32>()).min(1.0);
    let mut row = rect(area.x + 40.0, area.y + 9.0, area.w - MARGINS, 0.0);
    for ((text, style, origin), height) in lines(problems).into_iter().zip(heights) {
        row = row.row(row.h, height * share);
        if let Some(origin) = origin {
            let link = Rect { w: (ui.paint.text_width(&text, style) * ui.paint.text_scale).min(row.w), ..row };
            if ui.source(link, origin) {
                ui.tip(link, vec![Tip::new("Click", "Open it in your editor.")]);
            }
            ui.paint.block(link.row(link.h - 2.0, 1.0), RED.alpha(0.7));
        }
        ui.paint.text(&text, row, style);
    }
    let corner = rect(area.right() - 34.0, area.y + 5.0, 30.0, 30.0);
    ui.icon_button(corner, Icon::X, Color::WHITE, Spot::DismissProblems, Tip::new("Dismiss", "Esc"));
}
