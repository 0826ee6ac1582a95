//! Sets a run up: its campaign, its heroes and its difficulty.

use crate::client::ui::{Spot, StartItem, Tip, Ui};
use crate::draw::art::{backdrop, figure};
use crate::draw::paint::{Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::{CampaignEntry, GameEntry, UnitView};
use crate::run::Choices;
use lucide_icons::Icon;

const HEROES_ON_A_PAGE: usize = 4;
const MOST_LEVELS_IN_A_ROW: usize = 5;

pub struct Start {
    pub game: GameEntry,
    pub seed: u64,
    campaign: usize,
    /// Places among the campaign's heroes, in the order picked.
    heroes: Vec<usize>,
    difficulty: usize,
    relics: Vec<String>,
}

impl Start {
    /// It opens at the `last` choices, as far as they fit. There is none for a game with no campaign.
    pub fn new(game: GameEntry, seed: u64, last: Choices) -> Option<Start> {
        let campaign = game.campaigns.iter().position(|entry| Some(&entry.id) == last.campaign.as_ref()).unwrap_or(0);
        let entry = game.campaigns.get(campaign)?;
        let picked = last.heroes.iter().filter_map(|id| entry.heroes.iter().position(|(known, _)| known == id));
        let mut heroes: Vec<usize> = picked.collect();
        if heroes.len() != entry.party_size {
            heroes = (0..entry.party_size).collect();
        }
        let difficulty = usize::from(last.difficulty.unwrap_or(0)).min(entry.difficulties.len().saturating_sub(1));
        Some(Start { game, seed, campaign, heroes, difficulty, relics: last.relics })
    }

    fn entry(&self) -> &CampaignEntry {
        &self.game.campaigns[self.campaign]
    }

    pub fn has_choices(&self) -> bool {
        self.game.campaigns.len() > 1 || self.entry().has_choices()
    }

    pub fn choices(&self) -> Choices {
        let entry = self.entry();
        Choices {
            campaign: Some(entry.id.clone()),
            heroes: self.heroes.iter().filter_map(|&place| Some(entry.heroes.get(place)?.0.clone())).collect(),
            difficulty: Some(self.difficulty as u16),
            relics: self.relics.clone(),
        }
    }

    /// A new hero takes the place of the one that was picked longest ago.
    pub fn click(&mut self, item: StartItem) {
        match item {
            StartItem::Campaign(place) if place < self.game.campaigns.len() => {
                self.campaign = place;
                self.heroes = (0..self.entry().party_size).collect();
                self.difficulty = 0;
            }
            StartItem::Hero(place) if place < self.entry().heroes.len() => {
                let leaving = self.heroes.iter().position(|&picked| picked == place).unwrap_or(0);
                self.heroes.remove(leaving);
                self.heroes.push(place);
            }
            StartItem::Difficulty(level) if level < self.entry().difficulties.len() => self.difficulty = level,
            _ => {}
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let entry = self.entry();
        ui.cover(1.0, Spot::Cover);
        backdrop::draw(&mut ui.paint, ui.whole, ui.screen.h * 0.72);
        let page = Rect::around(ui.screen.centre(), vec2((ui.screen.w - 20.0).min(1200.0), 720.0));
        ui.paint.label(
            &self.game.name.to_uppercase(),
            vec2(page.centre().x, page.y + 26.0),
            bold(12.0, palette::muted()).centred(),
        );
        ui.heading(page.y + 62.0, &entry.badge.name, "");
        ui.paint.text(
            &entry.badge.text,
            page.pad(160.0, 0.0).row(98.0, 36.0),
            body(15.0, palette::light()).centred().shadowed(),
        );
        let has_tabs = self.game.campaigns.len() > 1;
        if has_tabs {
            let names = self.game.campaigns.iter().map(|entry| entry.badge.name.as_str());
            draw_tabs(ui, page.row(138.0, 34.0), names.collect(), self.campaign, StartItem::Campaign);
        }
        self.draw_heroes(ui, if has_tabs { page.row(184.0, 346.0) } else { page.row(150.0, 372.0) });
        if let Some(level) = entry.difficulties.get(self.difficulty).filter(|_| entry.difficulties.len() > 1) {
            let names = entry.difficulties.iter().map(|level| level.name.as_str());
            draw_tabs(ui, page.row(548.0, 38.0), names.collect(), self.difficulty, StartItem::Difficulty);
            ui.paint.text(
                &level.text,
                page.pad(200.0, 0.0).row(592.0, 42.0),
                body(14.5, palette::light()).centred().shadowed(),
            );
        }
        let foot = vec2(page.centre().x, page.y + 668.0);
        ui.main_button(Rect::around(foot, vec2(260.0, 52.0)), "Begin", Spot::InStart(StartItem::Begin));
        ui.button(Rect::around(foot - vec2(230.0, 0.0), vec2(140.0, 40.0)), "Menu", Spot::Menu);
        ui.paint.label(&format!("Seed {}", self.seed), foot + vec2(162.0, 0.0), body(13.5, palette::muted()));
    }

    fn draw_heroes(&self, ui: &mut Ui, area: Rect) {
        let entry = self.entry();
        let is_fixed = entry.heroes.is_empty();
        let heroes: Vec<&UnitView> =
            if is_fixed { entry.party.iter().collect() } else { entry.heroes.iter().map(|(_, hero)| hero).collect() };
        let first = ui.pager(area, heroes.len().div_ceil(HEROES_ON_A_PAGE)) * HEROES_ON_A_PAGE;
        let count = (heroes.len() - first).min(HEROES_ON_A_PAGE);
        for (slot, (place, hero)) in heroes.into_iter().enumerate().skip(first).take(count).enumerate() {
            let pitch = ((area.w - 60.0) / count as f32).min(282.0);
            let centre = area.centre() + vec2(pitch * (slot as f32 - (count - 1) as f32 / 2.0), 0.0);
            let spot = if is_fixed { Spot::Info } else { Spot::InStart(StartItem::Hero(place)) };
            let is_picked = (!is_fixed).then(|| self.heroes.contains(&place));
            draw_hero(ui, hero, Rect::around(centre, vec2(pitch - 18.0, area.h)), spot, is_picked);
        }
        if entry.party_size > 1 && entry.heroes.len() > entry.party_size {
            ui.paint.pill(&format!("Pick {}", entry.party_size), area.at(0.5, 1.0), 12.0, palette::accent());
        }
    }
}

/// A row of buttons, of which one is lit. A long row shows those around that one.
fn draw_tabs(ui: &mut Ui, area: Rect, names: Vec<&str>, lit: usize, item: fn(usize) -> StartItem) {
    let count = names.len().min(MOST_LEVELS_IN_A_ROW);
    let first = lit.saturating_sub(count / 2).min(names.len() - count);
    let at = |slot: f32| area.centre() + vec2(184.0 * (slot - (count - 1) as f32 / 2.0), 0.0);
    for (slot, (place, name)) in names.iter().enumerate().skip(first).take(count).enumerate() {
        let button = Rect::around(at(slot as f32), vec2(176.0, area.h));
        ui.tab(button, name, Spot::InStart(item(place)), place == lit);
    }
    let earlier = first.checked_sub(1).map(|place| (place, -0.62, Icon::ChevronLeft));
    let later = (first + count < names.len()).then_some((first + count, count as f32 - 0.38, Icon::ChevronRight));
    for (place, slot, icon) in earlier.into_iter().chain(later) {
        let tip = Tip::new(names[place], "");
        ui.icon_button(
            Rect::around(at(slot), Vec2::splat(34.0)),
            icon,
            palette::light(),
            Spot::InStart(item(place)),
            tip,
        );
    }
}

/// `is_picked` is absent where there is nothing to pick.
fn draw_hero(ui: &mut Ui, hero: &UnitView, area: Rect, spot: Spot, is_picked: Option<bool>) {
    let is_hovered = ui.spot(area, spot) && is_picked.is_some();
    let is_lit = is_picked == Some(true);
    if is_lit {
        ui.paint.halo(area, 9.0, 18.0, palette::accent().alpha(0.5));
    }
    ui.paint.panel(
        area,
        if is_lit { palette::accent() } else { palette::edge().shade(if is_hovered { 0.4 } else { 0.0 }) },
    );
    let height = area.h - 216.0;
    let stage = Rect::around(vec2(area.centre().x, area.y + 10.0 + height / 2.0), Vec2::splat(height));
    ui.paint.glow(stage.centre(), stage.size() * vec2(0.75, 0.55), figure::color(hero).alpha(0.35));
    figure::draw(&mut ui.paint, hero, stage, 0.0);
    if is_lit {
        let corner = area.at(1.0, 0.0) + vec2(-22.0, 22.0);
        ui.paint.disc(corner, 12.0, palette::accent());
        ui.paint.icon(Icon::Check, corner, 16.0, palette::background());
    }
    let column = rect(area.x + 16.0, stage.bottom() + 4.0, area.w - 32.0, 0.0);
    ui.paint.label_in(
        &hero.name,
        column.row(0.0, 26.0),
        title(20.0, if is_lit { palette::accent() } else { palette::text() }).centred(),
    );
    let facts = format!("{} HP   ·   {} cards", hero.max_hp, hero.draw.len());
    ui.paint.label_in(&facts, column.row(27.0, 18.0), bold(12.5, palette::muted()).centred());
    ui.paint.text(&hero.text, column.row(48.0, 56.0), body(14.0, palette::text()).centred());
    ui.paint.text(&hero.deck_words(), column.row(106.0, 48.0), body(12.0, palette::muted()).centred());
    let width = (34.0 * hero.relics.len() as f32).min(column.w);
    ui.badges(rect(column.centre().x - width / 2.0 + 2.0, column.y + 160.0, width, 32.0), 30.0, &hero.relics);
}
