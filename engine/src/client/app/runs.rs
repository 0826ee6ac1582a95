//! Starting a run, and what is done in one beside answering its questions.

use super::App;
use crate::client::overlays::Overlay;
use crate::client::overlays::flask::Flask;
use crate::client::overlays::menu::{Wish, fresh_seed};
use crate::client::overlays::start::Start;
use crate::client::screens::map;
use crate::client::ui::StartItem;
use crate::play::view::{GameEntry, Move};
use crate::run::Aside;

impl App {
    pub(super) fn this_game(&self) -> Option<GameEntry> {
        self.session.games().into_iter().find(|game| game.id == self.session.game_id())
    }

    pub(super) fn grant(&mut self, wish: Wish) {
        let result = match wish {
            Wish::SavedRun(game) => self.session.continue_run(&game),
            Wish::Fight { game, encounter, seed } => self.session.start(&game, Some(&encounter), seed),
            Wish::NewRun(game, seed) => return self.set_run_up(game, seed),
        };
        self.started(result);
    }

    pub(super) fn new_run(&mut self) {
        if let Some(game) = self.this_game() {
            self.set_run_up(game, fresh_seed());
        }
    }

    /// With nothing to pick, the run begins at once.
    pub(super) fn set_run_up(&mut self, game: GameEntry, seed: u64) {
        let last = self.session.choices().filter(|_| game.id == self.session.game_id());
        let Some(start) = Start::new(game, seed, last.unwrap_or_default()) else { return };
        let has_choices = start.has_choices();
        self.open(Some(Overlay::Start(start)));
        if !has_choices {
            self.press(crate::client::ui::Spot::InStart(StartItem::Begin));
        }
    }

    pub(super) fn press_in_start(&mut self, item: StartItem) {
        let Some(Overlay::Start(start)) = &mut self.overlay else { return };
        if item != StartItem::Begin {
            return start.click(item);
        }
        let result = self.session.start_run(&start.game.id, start.choices(), start.seed);
        self.started(result);
    }

    pub(super) fn open_playtests(&mut self) {
        let Some(folder) = self.session.release().and_then(|release| release.playtest.clone()) else { return };
        let written = self.session.finish();
        self.notices.report(Vec::from_iter(written.err()));
        // Where no file manager opens, the toast still says where it is.
        _ = std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder));
        self.notices.tell(format!("Send this folder to the designer:\n{}", folder.display()));
    }

    pub(super) fn open_map(&mut self) {
        let Some(scroll) = self.run.as_ref().map(map::usual_scroll) else {
            return self.refuse("This fight is not part of a run.".into());
        };
        self.open(Some(Overlay::Map));
        self.ui.scroll = scroll;
    }

    pub(super) fn open_flask(&mut self, hero: usize, slot: usize) {
        let potion = self.run.as_ref().and_then(|run| run.party.get(hero)?.potions.get(slot));
        self.open(potion.cloned().map(|potion| Overlay::Flask(Flask { hero, potion })));
    }

    /// Uses the potion on show, or else throws it away.
    pub(super) fn empty_flask(&mut self, is_used: bool) {
        let Some(Overlay::Flask(Flask { hero, potion })) = self.overlay.take() else { return };
        let potion = potion.id;
        self.make(Move::Aside(if is_used {
            Aside::UsePotion { hero, potion }
        } else {
            Aside::DropPotion { hero, potion }
        }));
    }
}
