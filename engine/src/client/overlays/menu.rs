//! Picks a game, a run or an encounter, and a seed.

use crate::client::ui::{MenuItem, Page, Spot, Tip, Ui};
use crate::draw::art::backdrop;
use crate::draw::paint::{Rect, body, bold, rect, vec2};
use crate::draw::palette;
use crate::play::view::GameEntry;
use crate::play::{Release, Session};
use lucide_icons::Icon;

const COLUMNS: usize = 3;
const PER_PAGE: usize = 7 * COLUMNS;

pub struct Menu {
    games: Vec<GameEntry>,
    game: usize,
    seed: u64,
    /// The first digit typed replaces the seed, and later ones extend it.
    typing: bool,
}

/// What the player asked to start.
pub enum Wish {
    SavedRun(String),
    NewRun(GameEntry, u64),
    Fight { game: String, encounter: String, seed: u64 },
}

/// Short enough to remember, and different each time.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..100_000)
}

impl Menu {
    pub fn new(games: Vec<GameEntry>, current: &str, seed: u64) -> Menu {
        Menu { game: games.iter().position(|game| game.id == current).unwrap_or(0), games, seed, typing: false }
    }

    pub fn type_digit(&mut self, digit: u32) {
        let kept = if std::mem::replace(&mut self.typing, true) { self.seed } else { 0 };
        self.seed = kept.checked_mul(10).and_then(|seed| seed.checked_add(digit.into())).unwrap_or(kept);
    }

    pub fn erase_digit(&mut self) {
        self.seed /= 10;
        self.typing = true;
    }

    /// What `Enter` does while nothing is pointed at.
    pub fn usual(&self) -> Spot {
        let has_saved_run = self.games.get(self.game).is_some_and(|game| game.saved_floor.is_some());
        if has_saved_run { Spot::InMenu(MenuItem::Continue) } else { Spot::Close }
    }

    pub fn click(&mut self, item: MenuItem) -> Option<Wish> {
        let game = self.games.get(self.game)?;
        match item {
            MenuItem::Continue => return Some(Wish::SavedRun(game.id.clone())),
            MenuItem::Run => return Some(Wish::NewRun(game.clone(), self.seed)),
            MenuItem::Encounter(index) => {
                let encounter = game.encounters.get(index)?.id.clone();
                return Some(Wish::Fight { game: game.id.clone(), encounter, seed: self.seed });
            }
            MenuItem::Game(index) => self.game = index,
            MenuItem::RollSeed => (self.seed, self.typing) = (fresh_seed(), false),
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui, session: &Session) {
        let heading = if session.release().is_some() { session.game_name() } else { "Moonhand" };
        let theme = ui.paint.theme.clone();
        // Players meet a game's fights in its runs.
        let lists_fights = session.has_tools() || self.games.get(self.game).is_none_or(|game| game.campaign.is_none());
        let area =
            ui.dialog(vec2(if lists_fights { 960.0 } else { 700.0 }, 620.0), theme.title.as_deref().unwrap_or(heading));
        let left = Rect { w: 220.0, ..area };
        let section = bold(11.0, palette::muted());
        match session.release() {
            Some(release) => draw_playtests(ui, release, left),
            None => self.draw_games(ui, left),
        }
        ui.paint.label_in("SEED  (type to change)", left.row(228.0, 16.0), section);
        let field = Rect { w: 176.0, ..left.row(250.0, 36.0) };
        ui.paint.rounded(field, 6.0, palette::background());
        ui.paint.outline(field, 6.0, 1.0, palette::edge());
        let caret = if ui.sway() % 1.0 < 0.5 { "|" } else { "" };
        ui.paint.label_in(&format!("{}{caret}", self.seed), field.pad(10.0, 0.0), body(15.0, palette::text()));
        let dice = rect(field.right() + 8.0, field.y, 36.0, 36.0);
        let roll = Spot::InMenu(MenuItem::RollSeed);
        ui.icon_button(
            dice,
            Icon::Dices,
            palette::accent(),
            roll,
            Tip::new("New seed", "One seed always gives one fight."),
        );
        for (row, (text, spot)) in [
            ("Back", Spot::Close),
            ("Rules", Spot::Manual(Page::Rules)),
            ("Settings", Spot::Manual(Page::Settings)),
            ("Restart", Spot::Retry),
            ("Quit", Spot::Quit),
        ]
        .into_iter()
        .enumerate()
        {
            ui.button(left.row(306.0 + 45.0 * row as f32, 37.0), text, spot);
        }
        if let Some(game) = self.games.get(self.game) {
            let right = rect(area.x + 260.0, area.y, area.w - 280.0, area.h);
            if lists_fights { draw_game(ui, game, right) } else { draw_cover(ui, game, right) }
        }
    }

    fn draw_games(&self, ui: &mut Ui, area: Rect) {
        ui.paint.label_in("GAME", area.row(0.0, 16.0), bold(11.0, palette::muted()));
        let pitch = (196.0 / self.games.len().max(1) as f32).min(49.0);
        for (index, game) in self.games.iter().enumerate() {
            let place = area.row(24.0 + pitch * index as f32, pitch * 0.84);
            ui.tab(place, &game.name, Spot::InMenu(MenuItem::Game(index)), index == self.game);
        }
    }
}

fn draw_playtests(ui: &mut Ui, release: &Release, area: Rect) {
    ui.paint.label_in(&format!("VERSION {}", release.version), area.row(0.0, 16.0), bold(11.0, palette::muted()));
    if release.playtest.is_some() {
        let note = "Your runs are recorded in a folder on this computer. Nothing is sent unless you send it.";
        ui.paint.text(note, area.row(22.0, 76.0), body(13.5, palette::text()));
        ui.button(area.row(106.0, 40.0), "Open playtest folder", Spot::Playtests);
    }
}

/// The game as its players see it: its emblem, and the way into a run.
fn draw_cover(ui: &mut Ui, game: &GameEntry, area: Rect) {
    let picture = area.row(0.0, 290.0);
    let tint = palette::accent().unless(game.look.color);
    backdrop::draw_small(&mut ui.paint, picture, tint, 7);
    ui.paint.icon(game.look.icon.unwrap_or(Icon::MoonStar.into()), picture.at(0.5, 0.42), 130.0, tint.shade(0.7));
    ui.paint.outline(picture, 2.0, 2.0, tint.shade(-0.6));
    ui.paint.text(&game.text, area.row(300.0, 80.0), body(15.0, palette::light()).centred());
    let new = format!("New {}", game.campaign.as_deref().unwrap_or_default().to_lowercase());
    match game.saved_floor {
        Some(floor) => {
            ui.main_button(
                area.row(396.0, 58.0),
                &format!("Continue on floor {floor}"),
                Spot::InMenu(MenuItem::Continue),
            );
            ui.button(area.row(465.0, 58.0), &new, Spot::InMenu(MenuItem::Run));
        }
        None => ui.main_button(area.row(396.0, 58.0), &new, Spot::InMenu(MenuItem::Run)),
    }
}

fn draw_game(ui: &mut Ui, game: &GameEntry, area: Rect) {
    ui.paint.text(&game.text, area.row(0.0, 44.0), body(15.0, palette::light()).centred());
    if let Some(campaign) = &game.campaign {
        let new = format!("New {}", campaign.to_lowercase());
        let row = |margin| area.pad(margin, 0.0).row(54.0, 50.0);
        if let Some(floor) = game.saved_floor {
            let left = Rect { w: row(40.0).w / 2.0 - 8.0, ..row(40.0) };
            ui.main_button(left, &format!("Continue on floor {floor}"), Spot::InMenu(MenuItem::Continue));
            ui.button(Rect { x: left.right() + 16.0, ..left }, &new, Spot::InMenu(MenuItem::Run));
        } else {
            ui.main_button(row(150.0), &new, Spot::InMenu(MenuItem::Run));
        }
    }
    ui.paint.label_in("SINGLE FIGHTS", area.row(130.0, 16.0), bold(11.0, palette::muted()));
    let grid = area.row(154.0, area.h - 154.0);
    let first = ui.pager(grid.pad(-26.0, 0.0), game.encounters.len().div_ceil(PER_PAGE)) * PER_PAGE;
    let mut easiest_first: Vec<_> = game.encounters.iter().enumerate().collect();
    easiest_first.sort_by_key(|(_, encounter)| (encounter.room == "boss", encounter.room == "elite"));
    for (slot, (index, encounter)) in easiest_first.into_iter().skip(first).take(PER_PAGE).enumerate() {
        let column = slot % COLUMNS;
        let row = slot / COLUMNS;
        let pitch = grid.w / COLUMNS as f32;
        let place = rect(grid.x + pitch * column as f32 + 4.0, grid.y + 49.0 * row as f32, pitch - 8.0, 42.0);
        let (icon, color) = match encounter.room.as_str() {
            "boss" => (Icon::Crown, palette::accent()),
            "elite" => (Icon::Skull, palette::harm()),
            _ => (Icon::Swords, palette::muted()),
        };
        ui.button(place, "", Spot::InMenu(MenuItem::Encounter(index)));
        ui.paint.icon(icon, place.at(0.0, 0.5) + vec2(22.0, 0.0), 19.0, color);
        ui.paint.text(
            &encounter.name,
            rect(place.x + 42.0, place.y + 1.0, place.w - 48.0, 40.0),
            bold(13.5, palette::text()),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_replaces_the_seed_and_cannot_overflow_it() {
        let mut menu = Menu::new(Vec::new(), "", 555);
        for digit in [4, 2, 7] {
            menu.type_digit(digit);
        }
        menu.erase_digit();
        assert_eq!(menu.seed, 42);
        for _ in 0..30 {
            menu.type_digit(0);
        }
        assert_eq!(menu.seed, 4_200_000_000_000_000_000);
    }
}
