//! Toasts, which fade, and the banner of problems, which stays until they are mended or dismissed.

pub mod banner;
pub mod tip;
mod toast;

use super::ui::{Spot, Ui};
use crate::diagnostic::Diagnostic;
use crate::draw::paint::Rect;
use crate::play::view::Reloaded;
use toast::{Kind, Line, Toast};

const MOST_TOASTS: usize = 3;
const MOST_CHANGES: usize = 4;

#[derive(Default)]
pub struct Notices {
    toasts: Vec<Toast>,
    pub problems: Vec<Diagnostic>,
    /// The ids of the new cards that have not been taken into the hand.
    pub new_cards: Vec<String>,
}

impl Notices {
    pub fn refuse(&mut self, reason: String) {
        self.forget_refusal();
        self.add(Toast::plain(Kind::Refusal, reason));
    }

    pub fn forget_refusal(&mut self) {
        self.toasts.retain(|toast| toast.kind != Kind::Refusal);
    }

    /// For when a toast's button has been pressed.
    pub fn forget_reload(&mut self) {
        self.toasts.retain(|toast| toast.kind != Kind::Reload);
    }

    pub fn tell(&mut self, text: String) {
        self.add(Toast::plain(Kind::News, text));
    }

    /// `is_in_fight` says that there is a hand to offer new cards to.
    pub fn reloaded(&mut self, reloaded: Reloaded, is_in_fight: bool) {
        let Reloaded { changes, new_cards, waiting, needs_restart, has_restarted, warnings } = reloaded;
        self.problems.clear();
        self.toasts.retain(|toast| !matches!(toast.kind, Kind::Reload | Kind::Warning));
        let mut toast =
            Toast::plain(Kind::Reload, if has_restarted { "Reloaded, and set up anew" } else { "Reloaded" }.into());
        toast.lines.extend(changes.iter().take(MOST_CHANGES).map(Line::of_change));
        if changes.len() > MOST_CHANGES {
            toast.lines.push(Line::plain(format!("and {} more", changes.len() - MOST_CHANGES)));
        }
        toast.lines.extend(waiting.into_iter().take(MOST_CHANGES).map(Line::stressed));
        toast.buttons.extend(needs_restart.then(|| ("Restart this fight".to_string(), Spot::RestartFight)));
        if let Some((_, name)) = new_cards.first().filter(|_| is_in_fight) {
            let text = if new_cards.len() == 1 { format!("Take {name} in hand") } else { "Take them in hand".into() };
            toast.buttons.push((text, Spot::NewCard));
            self.new_cards = new_cards.into_iter().map(|(id, _)| id).collect();
        }
        self.add(toast);
        self.report(warnings);
    }

    /// Errors go to the banner, in place of the last ones, and warnings to toasts.
    pub fn report(&mut self, problems: Vec<Diagnostic>) {
        let (errors, warnings): (Vec<_>, Vec<_>) = problems.into_iter().partition(Diagnostic::is_error);
        for warning in warnings.iter().take(MOST_TOASTS - 1) {
            self.add(Toast::of_warning(warning));
        }
        self.raise(errors);
    }

    /// Puts problems on the banner even if they are warnings, for those that last until a file is mended.
    pub fn raise(&mut self, problems: Vec<Diagnostic>) {
        if let Some(first) = problems.first() {
            tracing::info!("the banner shows {}", first.summary());
            let is_repeated =
                |toast: &Toast| problems.iter().any(|problem| Toast::of_warning(problem).lines == toast.lines);
            self.toasts.retain(|toast| toast.kind != Kind::Reload && !is_repeated(toast));
            self.problems = problems;
            self.problems.dedup();
        }
    }

    /// Says whether there was a banner.
    pub fn dismiss(&mut self) -> bool {
        !std::mem::take(&mut self.problems).is_empty()
    }

    fn add(&mut self, toast: Toast) {
        self.toasts.push(toast);
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
    }

    pub fn has_toasts(&self) -> bool {
        !self.toasts.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.toasts.retain_mut(|toast| toast.lasts(seconds));
    }

    /// The newest is at the top of `room`, and one that finds no room waits. Returns how much they take.
    pub fn draw_toasts(&mut self, ui: &mut Ui, room: Rect) -> f32 {
        let mut taken = 0.0;
        for toast in self.toasts.iter_mut().rev() {
            taken += toast.draw(ui, room.row(taken, room.h - taken));
        }
        taken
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
        notices.reloaded(Reloaded::default(), true);
        assert!(notices.problems.is_empty() && notices.toasts.iter().all(|toast| toast.kind == Kind::Reload));
    }

    #[test]
    fn an_error_stays_until_a_good_reload() {
        let mut notices = Notices::default();
        notices.report(vec![Diagnostic::error("broken"), Diagnostic::warning("odd")]);
        notices.advance(60.0);
        assert_eq!((notices.problems.len(), notices.toasts.len()), (1, 0));
        notices.reloaded(Reloaded::default(), true);
        assert!(notices.problems.is_empty());
    }
}
