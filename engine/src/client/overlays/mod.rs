//! Windows that open over a screen. Each covers what is under it.

pub mod choice;
pub mod flask;
pub mod help;
pub mod log;
pub mod menu;
pub mod pile;
pub mod start;

use super::screens::map;
use super::tools::gallery::Gallery;
use super::ui::Ui;
use crate::play::view::RunView;

pub enum Overlay {
    Gallery(Gallery),
    Flask(flask::Flask),
    Help,
    Map,
    Start(start::Start),
    Log,
    Menu(menu::Menu),
    Pile(pile::Pile),
}

impl Overlay {
    pub fn draw(&self, ui: &mut Ui, lines: &[String], run: Option<&RunView>) {
        match self {
            Overlay::Flask(flask) => flask.draw(ui),
            Overlay::Map => map::draw_over(ui, run.unwrap_or(&RunView::default())),
            Overlay::Start(start) => start.draw(ui),
            Overlay::Gallery(gallery) => gallery.draw(ui),
            Overlay::Help => help::draw(ui),
            Overlay::Log => log::draw(ui, lines),
            Overlay::Menu(menu) => menu.draw(ui),
            Overlay::Pile(pile) => pile.draw(ui),
        }
    }
}
