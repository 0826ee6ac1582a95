//! The rules, the keys and the settings, as three pages of one window.

mod keys;
mod rules;
mod settings;

use crate::client::settings::Shortcut;
use crate::client::ui::{Page, Spot, Ui};
use crate::draw::paint::{Rect, vec2};
use crate::play::Session;

const PAGES: [(Page, &str); 3] = [(Page::Rules, "Rules"), (Page::Keys, "Keys"), (Page::Settings, "Settings")];

pub struct Manual {
    pub page: Page,
    /// The shortcut that waits for its new letter.
    pub rebinding: Option<Shortcut>,
}

impl Manual {
    pub fn draw(&self, ui: &mut Ui, session: &Session) {
        let area = ui.dialog(vec2(1_080.0, 664.0), session.game_name());
        for (place, (page, name)) in PAGES.into_iter().enumerate() {
            let centre = area.at(0.5, 0.0) + vec2(170.0 * (place as f32 - 1.0), 16.0);
            ui.tab(Rect::around(centre, vec2(160.0, 36.0)), name, Spot::Manual(page), page == self.page);
        }
        let area = area.row(52.0, area.h - 52.0);
        match self.page {
            Page::Rules => rules::draw(ui, area, &session.game().catalog.game.about.text),
            Page::Keys => keys::draw(ui, area, self.rebinding, session.has_tools()),
            Page::Settings => settings::draw(ui, area),
        }
    }
}
