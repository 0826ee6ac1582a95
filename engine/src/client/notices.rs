//! Toasts, which fade, and the banner of problems, which stays until they are mended or dismissed.

use super::anim::appear;
use super::layout::FightLayout;
use super::paint::{Color, Fill, Font, Rect, Style, rect, vec2};
use super::theme::{self, body, bold};
use super::ui::{Spot, Tip, Ui};
use crate::diagnostic::Diagnostic;
use crate::play::view::Reloaded;
use lucide_icons::Icon;

const MOST_TOASTS: usize = 3;
const MOST_CHANGES: usize = 4;
const MOST_PROBLEMS: usize = 3;

struct Toast {
    text: String,
    icon: Icon,
    color: Color,
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct Notices {
    toasts: Vec<Toast>,
    problems: Vec<Diagnostic>,
}

impl Notices {
    pub fn refuse(&mut self, reason: String) {
        self.forget_refusal();
        self.toast(reason, Icon::Ban, theme::HARM, 2.6);
    }

    pub fn forget_refusal(&mut self) {
        self.toasts.retain(|toast| toast.color != theme::HARM);
    }

    pub fn tell(&mut self, text: String) {
        self.toast(text, Icon::Info, theme::MOON, 4.0);
    }

    pub fn reloaded(&mut self, reloaded: Reloaded) {
        self.problems.clear();
        self.toasts.retain(|toast| toast.color != theme::GOOD && toast.color != theme::GOLD);
        let mut lines = vec!["Reloaded".to_string()];
        lines.extend(reloaded.changes.iter().take(MOST_CHANGES).cloned());
        if reloaded.changes.len() > MOST_CHANGES {
            lines.push(format!("and {} more", reloaded.changes.len() - MOST_CHANGES));
        }
        self.toast(lines.join("\n"), Icon::RefreshCw, theme::GOOD, 5.0);
        self.report(reloaded.warnings);
    }

    /// Errors go to the banner, in place of the last ones, and warnings to toasts.
    pub fn report(&mut self, problems: Vec<Diagnostic>) {
        let (errors, warnings): (Vec<_>, Vec<_>) = problems.into_iter().partition(Diagnostic::is_error);
        for warning in warnings.iter().take(MOST_TOASTS - 1) {
            self.toast(warning.summary(), Icon::TriangleAlert, theme::GOLD, 8.0);
        }
        self.raise(errors);
    }

    /// Puts problems on the banner even if they are warnings, for those that last until a file is mended.
    pub fn raise(&mut self, problems: Vec<Diagnostic>) {
        if let Some(first) = problems.first() {
            tracing::info!("the banner shows {}", first.summary());
            let is_repeated = |toast: &Toast| problems.iter().any(|problem| problem.summary() == toast.text);
            self.toasts.retain(|toast| toast.color != theme::GOOD && !is_repeated(toast));
            self.problems = problems;
            self.problems.dedup();
        }
    }

    /// Says whether there was a banner.
    pub fn dismiss(&mut self) -> bool {
        !std::mem::take(&mut self.problems).is_empty()
    }

    fn toast(&mut self, text: String, icon: Icon, color: Color, life: f32) {
        self.toasts.push(Toast { text, icon, color, age: 0.0, life });
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
    }

    pub fn advance(&mut self, seconds: f32) {
        for toast in &mut self.toasts {
            toast.age += seconds;
        }
        self.toasts.retain(|toast| toast.age < toast.life);
    }

    /// `headed` says that the screen has a heading, which toasts keep to the left of.
    pub fn draw(&self, ui: &mut Ui, headed: bool) {
        let column = FightLayout::new(ui.screen).arena.pad(8.0, 0.0);
        let mut y = column.y + 4.0;
        if !self.problems.is_empty() {
            y = self.draw_banner(ui, column.row(4.0, 0.0)) + 10.0;
        }
        let column = if headed { rect(10.0, y, 380.0, column.h) } else { column };
        for toast in &self.toasts {
            let style = body(14.0, theme::TEXT);
            let width = (ui.paint.text_width(&toast.text, style) + 1.0).min(column.w - 60.0);
            let height = ui.paint.text_height(&toast.text, width, style).min(140.0);
            let area = rect(column.centre().x - width / 2.0 - 29.0, y, width + 58.0, height + 20.0);
            ui.paint.faded(appear(toast.age, toast.life, 0.15), |paint| {
                paint.panel(area, toast.color);
                paint.icon(toast.icon, vec2(area.x + 22.0, area.y + 19.0), 18.0, toast.color);
                paint.text(&toast.text, rect(area.x + 42.0, area.y + 10.0, width, height), style);
            });
            y = area.bottom() + 8.0;
        }
    }

    /// Returns where it ends.
    fn draw_banner(&self, ui: &mut Ui, top: Rect) -> f32 {
        let mut lines: Vec<(String, Style)> = Vec::new();
        for problem in self.problems.iter().take(MOST_PROBLEMS) {
            lines.extend((!problem.file.is_empty()).then(|| (problem.origin().to_string(), bold(14.0, theme::HARM))));
            lines.push((problem.message.clone(), body(14.0, theme::TEXT)));
            let code = Style::new(Font::Code, 12.0, theme::MOON);
            lines
                .extend(problem.excerpt.iter().map(|excerpt| (format!("{} | {}", problem.line, excerpt.trim()), code)));
            lines.extend(problem.help.iter().map(|help| (help.clone(), body(13.0, theme::GOLD))));
        }
        let more = self.problems.len().saturating_sub(MOST_PROBLEMS);
        let more = if more > 0 { format!("And {more} more. ") } else { String::new() };
        lines.push((format!("{more}Nothing is lost: mend the file and save it."), body(12.5, theme::MUTED.shade(0.3))));

        let width = top.w - 92.0;
        let heights: Vec<f32> =
            lines.iter().map(|(text, style)| ui.paint.text_height(text, width, *style).min(54.0) + 5.0).collect();
        let area = top.row(0.0, heights.iter().sum::<f32>() + 20.0);
        ui.spot(area, Spot::Cover);
        ui.paint.halo(area, 9.0, 18.0, Color::BLACK.alpha(0.6));
        ui.paint.rounded(area, 9.0, Fill(theme::BLOOD.shade(-0.7), theme::BLOOD.shade(-0.84)));
        ui.paint.outline(area, 9.0, 1.5, theme::HARM);
        ui.paint.icon(Icon::TriangleAlert, vec2(area.x + 24.0, area.y + 22.0), 22.0, theme::HARM);
        let mut y = area.y + 10.0;
        for ((text, style), height) in lines.iter().zip(heights) {
            ui.paint.text(text, rect(area.x + 48.0, y, width, height), *style);
            y += height;
        }
        let corner = rect(area.right() - 36.0, area.y + 6.0, 30.0, 30.0);
        ui.icon_button(corner, Icon::X, theme::TEXT, Spot::DismissProblems, Tip::new("Dismiss", "Esc"));
        area.bottom()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_raised_warning_is_shown_once_and_no_warning_outlives_a_good_reload() {
        let mut notices = Notices::default();
        notices.report(vec![Diagnostic::warning("fallback"), Diagnostic::warning("odd")]);
        notices.raise(vec![Diagnostic::warning("fallback")]);
        assert_eq!((notices.problems.len(), notices.toasts.len()), (1, 1));
        notices.reloaded(Reloaded { changes: Vec::new(), warnings: Vec::new() });
        assert!(notices.problems.is_empty() && notices.toasts.iter().all(|toast| toast.text == "Reloaded"));
    }

    #[test]
    fn an_error_stays_until_a_good_reload_says_what_changed() {
        let mut notices = Notices::default();
        notices.report(vec![Diagnostic::error("broken"), Diagnostic::warning("odd")]);
        notices.advance(60.0);
        assert_eq!((notices.problems.len(), notices.toasts.len()), (1, 0));
        notices.reloaded(Reloaded { changes: vec!["Jab: 6 → 9".into()], warnings: Vec::new() });
        assert!(notices.problems.is_empty() && notices.toasts[0].text.contains("Jab: 6 → 9"));
    }
}
