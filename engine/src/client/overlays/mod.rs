//! Windows that open over a screen. Each covers what is under it.

pub mod choice;
pub mod help;
pub mod log;
pub mod menu;
pub mod pile;

use super::tools::gallery::Gallery;
use super::ui::Ui;

pub enum Overlay {
    Gallery(Gallery),
    Help,
    Log,
    Menu(menu::Menu),
    Pile(pile::Pile),
}

impl Overlay {
    pub fn draw(&self, ui: &mut Ui, lines: &[String]) {
        match self {
            Overlay::Gallery(gallery) => gallery.draw(ui),
            Overlay::Help => help::draw(ui),
            Overlay::Log => log::draw(ui, lines),
            Overlay::Menu(menu) => menu.draw(ui),
            Overlay::Pile(pile) => pile.draw(ui),
        }
    }
}
