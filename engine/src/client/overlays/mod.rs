//! Windows that open over a screen. Each covers what is under it.

pub mod choice;
pub mod flask;
pub mod log;
pub mod manual;
pub mod menu;
pub mod pile;
mod question;
pub mod start;

use super::screens::map;
use super::tools::gallery::Gallery;
use super::ui::Ui;
use crate::play::Session;
use crate::play::view::RunView;
pub use question::Question;

pub enum Overlay {
    Gallery(Gallery),
    Flask(flask::Flask),
    Manual(manual::Manual),
    /// With what was open before it.
    Question(Question, Option<Box<Overlay>>),
    Map,
    Start(start::Start),
    Log,
    Menu(menu::Menu),
    Pile(pile::Pile),
}

impl Overlay {
    /// The last `untold` lines of the log have yet to be shown.
    pub fn draw(&self, ui: &mut Ui, session: &Session, untold: usize, run: Option<&RunView>) {
        match self {
            Overlay::Flask(flask) => flask.draw(ui),
            Overlay::Map => map::draw_over(ui, run.unwrap_or(&RunView::default())),
            Overlay::Start(start) => start.draw(ui),
            Overlay::Gallery(gallery) => gallery.draw(ui),
            Overlay::Manual(manual) => manual.draw(ui, session),
            Overlay::Question(question, under) => {
                if let Some(under) = under {
                    under.draw(ui, session, untold, run);
                }
                question.draw(ui);
            }
            Overlay::Log => log::draw(ui, &session.log()[..session.log().len().saturating_sub(untold)]),
            Overlay::Menu(menu) => menu.draw(ui, session),
            Overlay::Pile(pile) => pile.draw(ui),
        }
    }
}
