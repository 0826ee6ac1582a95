//! The ways between the window and the designer's files.

use super::App;
use crate::client::editor;
use crate::diagnostic::Origin;

impl App {
    pub(super) fn open_in_editor(&mut self, origin: Option<Origin>) {
        let Some(origin) = origin else { return self.refuse("Point at a card, a unit or a status first.".into()) };
        let built_in = || format!("{} is built in. `moonhand new --full` copies a game out to edit.", origin.file);
        let path = self.session.path_of(&origin.file).ok_or_else(built_in);
        match path.and_then(|path| editor::open(&path, origin.line)) {
            Ok(()) => self.notices.tell(format!("Opening {origin}")),
            Err(reason) => self.refuse(reason),
        }
    }

    pub(super) fn take_new_cards(&mut self) {
        let cards = std::mem::take(&mut self.notices.new_cards);
        if cards.is_empty() {
            return self.refuse("No card is new. Save one, and it is offered here.".into());
        }
        self.notices.forget_reload();
        for card in cards {
            if let Err(rejection) = self.run_line(&format!("give {card}")) {
                self.refuse(rejection.into_problem().summary());
            }
        }
    }

    pub(super) fn restart_fight(&mut self) {
        if self.fight().is_none() {
            return self.refuse("No fight is open.".into());
        }
        self.notices.forget_reload();
        let result = self.session.restart_fight();
        self.started(result);
    }
}
