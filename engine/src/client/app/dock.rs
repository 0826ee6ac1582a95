//! Tools and notices, stacked so that they cover neither each other nor the board.

use super::App;
use crate::client::layout::GAP;
use crate::client::notices::{banner, tip};
use crate::client::tools::timeline;
use crate::client::{hint, worth};
use crate::draw::paint::Rect;

const STRIP: f32 = 102.0;
const LEAST_CONSOLE: f32 = 130.0;
const LEAST_BANNER: f32 = 80.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Banner,
    Console,
    Worth,
    Timeline,
    Hint,
    Tip(String),
}

impl App {
    /// Those that are open, the most wanted first. The last three are only beside a fight.
    pub(super) fn panels(&self, is_beside_fight: bool) -> Vec<Panel> {
        let is_heroes_turn = self.fight().is_some_and(|fight| fight.is_heroes_turn());
        let panels = [
            (!self.notices.problems.is_empty()).then_some(Panel::Banner),
            self.console.open.then_some(Panel::Console),
            self.worth.is_shown().then_some(Panel::Worth),
            (is_beside_fight && self.shows_timeline).then_some(Panel::Timeline),
            (is_beside_fight && self.hinting && is_heroes_turn).then_some(Panel::Hint),
        ];
        let mut panels: Vec<Panel> = panels.into_iter().flatten().collect();
        panels.extend(self.due_tip().filter(|_| is_beside_fight && panels.is_empty()).map(Panel::Tip));
        panels
    }

    /// From the bottom up. A panel that finds no room waits, and the console takes what toasts leave.
    pub(super) fn stack(&mut self, panels: Vec<Panel>, dock: Rect) -> Vec<(Panel, Rect)> {
        let least = |panel: &Panel| match panel {
            Panel::Console => LEAST_CONSOLE,
            Panel::Banner => LEAST_BANNER,
            _ => STRIP,
        };
        let mut spare = dock.h + GAP;
        let fits = |panel: &Panel| (spare >= least(panel) + GAP).then(|| spare -= least(panel) + GAP).is_some();
        let mut shown: Vec<Panel> = panels.into_iter().filter(fits).collect();
        shown.sort_by_key(|panel| *panel == Panel::Console);
        let mut bottom = dock.h;
        let place = |panel: Panel| {
            let wanted = match &panel {
                Panel::Banner => banner::height(&mut self.ui, &self.notices.problems, dock.w),
                Panel::Tip(text) => tip::height(&mut self.ui, text, dock.w),
                Panel::Console => (bottom - self.toasts_height).max(LEAST_CONSOLE),
                _ => STRIP,
            };
            let height = wanted.min(least(&panel) + spare);
            spare -= height - least(&panel);
            bottom -= height + GAP;
            (panel, dock.row(bottom + GAP, height))
        };
        shown.into_iter().map(place).collect()
    }

    pub(super) fn draw_panels(&mut self, panels: &[(Panel, Rect)]) {
        let App { ui, notices, console, session, screen, .. } = self;
        for &(ref panel, area) in panels {
            match (panel, &*screen) {
                (Panel::Banner, _) => ui.verbatim(|ui| banner::draw(ui, &notices.problems, area)),
                (Panel::Console, _) => ui.verbatim(|ui| console.draw(ui, area)),
                (Panel::Worth, _) => ui.verbatim(|ui| worth::panel::draw(ui, area, &self.worth)),
                (Panel::Timeline, _) => ui.verbatim(|ui| timeline::draw(ui, &session.timeline(), area)),
                (Panel::Hint, super::Screen::Fight(fight)) => {
                    hint::panel::draw_lines(ui, area, self.hint.as_ref(), fight.view())
                }
                (Panel::Hint, _) => {}
                (Panel::Tip(text), _) => tip::draw(ui, text, area),
            }
        }
    }
}
